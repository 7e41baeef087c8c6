/** Makes the manual's pictures in docs/images: every topic in tools/screenshots, or those named. */
import { mkdirSync } from "node:fs";
import { basename } from "node:path";
import { filesUnder } from "./build/project.ts";

const topics = filesUnder("tools/screenshots", /\.ts$/).map((file) => basename(file, ".ts"));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : topics;

mkdirSync("docs/images", { recursive: true });
for (const topic of wanted) {
  if (!topics.includes(topic)) throw new Error(`There are no "${topic}" pictures. Choose from: ${topics.join(", ")}.`);
  const script: { run?: () => Promise<void> } = await import(`./screenshots/${topic}.ts`);
  // A file without `run` is a helper of the others.
  await script.run?.();
  if (script.run) console.log(`Made the ${topic} pictures.`);
}

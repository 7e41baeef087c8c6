/** Builds the system and writes release/: the zip and the system.json that Foundry's installer takes. */
import { execSync } from "node:child_process";
import { manifest } from "./build/project.ts";
import { releaseAddresses, type Addresses } from "./packaging/addresses.ts";
import { writeRelease } from "./packaging/archive.ts";

const USAGE = `Usage: npm run release -- <base URL>
The base URL is the web folder that will hold both files, or the address of a GitHub repository.`;

function addressesFromArguments(): Addresses {
  const [base, ...more] = process.argv.slice(2);
  try {
    if (!base || more.length) throw new Error("Give one base URL.");
    return releaseAddresses(base, manifest);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
    return process.exit(1);
  }
}

const addresses = addressesFromArguments();
execSync("npm run --silent build", { stdio: "inherit" });
const zip = await writeRelease(addresses, "release");
console.log(`Publish ${zip} at ${addresses.download}`);
console.log(`Publish release/system.json at ${addresses.manifest}`);

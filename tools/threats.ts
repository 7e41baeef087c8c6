/** Writes each monster's threat line from the forecast. `npm run threats peat` does only the files that match. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { parseDocument } from "yaml";
import { filesUnder, readJson } from "./build/project.ts";
import { measure, MEASURED, threatLine, type Threat } from "./threats/line.ts";
import type { MonsterDocument } from "./threats/weakness.ts";

async function writeFormatted(filepath: string, text: string): Promise<void> {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

const wanted = process.argv.slice(2);
const before = existsSync(MEASURED) ? readJson<Record<string, Threat | undefined>>(MEASURED) : {};
const measured: Record<string, Threat> = {};

for (const file of filesUnder("packs/bestiary", /\.yml$/)) {
  const source = parseDocument(readFileSync(file, "utf8"));
  const monster: MonsterDocument = source.toJS();
  const skipped = wanted.length > 0 && !wanted.some((part) => file.includes(part));
  const threat = (skipped ? before[monster.name] : undefined) ?? measure(monster);
  measured[monster.name] = threat;
  const line = threatLine(threat);
  if (line === monster.system.threat) continue;
  console.log(`${monster.name}: ${line}`);
  source.setIn(["system", "threat"], line);
  await writeFormatted(file, source.toString({ lineWidth: 120 }));
}

await writeFormatted(MEASURED, JSON.stringify(measured));

import { spawnSync } from "node:child_process";
import { cp, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { readJson } from "../../tools/build/project.ts";

const USE = `import { replayFight, type FightRecord } from "iron-threshold";
declare const record: FightRecord;
export const left: Record<string, number> = replayFight(record).remaining;
// @ts-expect-error The types are not "any".
replayFight("a fight");
`;

it("has types that work in a project with only the package and its dependencies installed", async () => {
  const project = await mkdtemp(join(tmpdir(), "iron-threshold-user-"));
  onTestFinished(() => rm(project, { recursive: true }));
  const { name, dependencies = {} } = readJson("package.json");
  for (const path of ["package.json", "dist/types"])
    await cp(path, join(project, "node_modules", name, path), { recursive: true });
  for (const dependency of Object.keys(dependencies))
    await symlink(resolve("node_modules", dependency), join(project, "node_modules", dependency), "junction");
  await writeFile(join(project, "use.mts"), USE);

  const compiler = [
    resolve("node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "use.mts",
  ];
  const { status, stdout } = spawnSync(process.execPath, compiler, { cwd: project, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});

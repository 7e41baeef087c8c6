import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";

let home, data, linked;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "link-"));
  data = join(home, "Foundry VTT", "Data");
  linked = join(data, "systems", "iron-threshold");
  mkdirSync(data, { recursive: true });
});
afterEach(() => rmSync(home, { recursive: true }));

function link(...words) {
  const env = { ...process.env, HOME: home, USERPROFILE: home, INIT_CWD: home };
  return spawnSync(process.execPath, ["--import", "tsx", "tools/link.ts", ...words], { env, encoding: "utf8" });
}

it("links dist/ however the folder is typed, and may be run again", () => {
  for (const words of [[`"${data}"`], ["~/Foundry", "VTT/"], ["Foundry VTT/Data/systems"]]) {
    expect(link(...words)).toMatchObject({ status: 0, stderr: "" });
    expect(realpathSync(linked)).toBe(realpathSync("dist"));
  }
});

it("leaves an installed copy alone", () => {
  mkdirSync(linked, { recursive: true });
  writeFileSync(join(linked, "system.json"), "{}");
  expect(link(data)).toMatchObject({ status: 1, stderr: expect.stringContaining("is not a link") });
  expect(existsSync(join(linked, "system.json"))).toBe(true);
});

it("names the cause when the folder is missing or is not Foundry's", () => {
  expect(link().stderr).toContain("Name your Foundry data folder");
  expect(link("nowhere").stderr).toContain(`There is no folder at ${join(home, "nowhere")}`);
  expect(link(home).stderr).toContain("holds no Data folder");
});

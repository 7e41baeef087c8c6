import { expect, test } from "vitest";
import { fatesAfterEdit, stomachSettled } from "../../src/rules/characters/bounds.ts";

const health = (value) => ({ pool: "health", value });
const shp = (value) => ({ pool: "shp", value });

test.each([
  ["a character lifted above 0 is up", health(-2), health(8), false, { down: false }],
  ["a character lifted only to 0 is as it was", health(-2), health(0), false, {}],
  ["a character who was put down by hand stays so when hurt", health(5), health(3), false, {}],
  ["a mortal brought to 0 has a save to make first", health(5), health(0), true, {}],
  ["a mortal monster lifted above 0 is alive", health(-3), health(1), true, { down: false, dead: false }],
  ["a monster slain outright stays dead", shp(7), shp(8), true, { down: false }],
  ["0 SHP is death", shp(7), shp(0), true, { dead: true }],
  ["an edit that leaves SHP at 0 kills nobody again", shp(0), shp(0), true, {}],
  ["raising a dead mortal does not bring it back", health(-3), shp(5), true, {}],
])("%s", (_name, before, after, isMonster, fates) => {
  expect(Object.fromEntries(fatesAfterEdit(before, after, isMonster))).toEqual(fates);
});

test.each([
  ["a new wound by hand", true, -2, -3, false, false],
  ["healing that stays below 1", true, -3, -1, false, true],
  ["healing before the save is made", false, -3, -1, false, false],
  ["healing above 0", true, -3, 4, true, false],
  ["a fight's wound", false, 4, -3, true, true],
  ["an edit of something else", true, -3, -3, false, true],
])("whether the Stomach save is settled after %s", (_name, was, before, after, byFight, settled) => {
  expect(stomachSettled(was, before, after, byFight)).toBe(settled);
});

import { expect, test } from "vitest";
import { familyOfCopy, FIRST_WEAPONS } from "../../src/data/items/first-families.ts";
import { packDocuments } from "../../tools/build/pack-sources.ts";

const items = packDocuments("items");

test.each(FIRST_WEAPONS)("an old copy of %s gets the pack's family, however it was made", (id) => {
  const { name, img, system } = items.find(({ _id }) => _id === id);
  const copies = [
    { _id: id },
    { compendiumSource: `Compendium.iron-threshold.items.Item.${id}` },
    { ...system, name, img },
  ];
  expect(copies.map(familyOfCopy)).toEqual(copies.map(() => system.family ?? null));
});

test("a weapon that shares only a name or a picture with one of ours gets none", () => {
  const { name, img, system } = items.find(({ _id }) => _id === "itemSword0000000");
  expect(
    [
      { ...system, name },
      { ...system, name: "Silver knife", img },
    ].map(familyOfCopy),
  ).toEqual([null, null]);
});

test("no monster's weapon is taken for an old copy", () => {
  const weapons = packDocuments("bestiary").flatMap((monster) => monster.items ?? []);
  const bare = weapons.filter(({ system }) => !system.natural && system.family === undefined);
  expect(bare.filter((item) => familyOfCopy({ ...item, ...item.system })).map(({ name }) => name)).toEqual([]);
});

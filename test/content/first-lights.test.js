import { expect, test } from "vitest";
import { FIRST_LIGHTS, lightOfCopy } from "../../src/data/items/first-lights.ts";
import { packDocuments } from "../../tools/build/pack-sources.ts";

test.each(FIRST_LIGHTS)("an old copy of %s gets the pack's light, by its id or its looks", (id) => {
  const { name, img, system } = packDocuments("items").find(({ _id }) => _id === id);
  const copies = [{ _id: id }, { ...system, name, img }, { ...system, name }];
  expect(copies.map(lightOfCopy)).toEqual([system.light, system.light, null]);
});

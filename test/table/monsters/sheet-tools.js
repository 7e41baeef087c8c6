import { hold } from "../../../stand-in/hands.js";

/** Works a monster's sheet as a GM does: by the words on its controls. */
export function sheetOn(table, page) {
  const root = page.locator(".application.monster-sheet");
  const within = (scope) => {
    const control = (role, name) => scope.getByRole(role, { name, exact: true });
    const settling =
      (act) =>
      async (...args) => {
        await act(...args);
        await table.settled();
      };
    return {
      root: scope,
      control,
      click: settling((name) => hold(control("button", name))),
      tick: settling((name) => hold(control("checkbox", name))),
      choose: settling((name, label) => control("combobox", name).selectOption({ label })),
      type: settling(async (name, text) => {
        await control("textbox", name).fill(text);
        await page.keyboard.press("Tab");
      }),
      text: async () => (await scope.innerText()).replace(/\s+/g, " "),
      part: (name) => within(scope.getByRole("group", { name, exact: true })),
      at: (selector) => within(scope.locator(selector)),
    };
  };
  const sheet = within(root);
  return {
    ...sheet,
    async open(uuid) {
      await page.evaluate(async (id) => {
        await (await fromUuid(id)).sheet.render({ force: true });
      }, uuid);
      await table.settled();
    },
    async close() {
      await root.locator("[data-action=close]").click();
      await root.waitFor({ state: "detached" });
    },
    /** Presses an Add button, and types a name where it leaves the focus. */
    async add(button, name) {
      await sheet.click(button);
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(name);
      await page.keyboard.press("Enter");
      await table.settled();
      return sheet.part(name);
    },
  };
}

/** Resolves with the uuid of a world copy of a bestiary monster. */
export function importMonster(page, id, changes = {}) {
  return page.evaluate(
    async ([_id, more]) => {
      const source = await game.packs.get("iron-threshold.bestiary").getDocument(_id);
      const { _id: _, ...data } = source.toObject();
      return (await foundry.documents.Actor.implementation.create({ ...data, ...more })).uuid;
    },
    [id, changes],
  );
}

export function fighterOf(page, uuid) {
  return page.evaluate((id) => fromUuidSync(id).system.toFighter(), uuid);
}

/** From a blank monster: rank A, 3 SHP at THOLD 10, Defense 12, and three seals in order. */
export async function buildDragon(sheet) {
  await sheet.type("Name", "Old Ash");
  await sheet.click("A");
  await sheet.type("Full SHP", "3");
  await sheet.type("Kinds, for banes", "Dragon");
  await sheet.type("Morale", "");
  await sheet.type("Combat Dice", "2");

  await sheet.click("Attacks");
  const jaws = await sheet.add("Add an attack", "Jaws");
  await jaws.type("Damage +", "4");

  await sheet.click("Wards and seals");
  const scales = await sheet.add("Add a ward", "Iron scales");
  await scales.choose("Kind", "Immunity");
  await scales.type("Immune to", "Mundane");
  await scales.type("Unless", "blessed; Silver");
  const hide = await sheet.add("Add a ward", "Thick hide");
  await hide.type("Amount", "3");

  const hoard = await sheet.add("Add a seal", "The hoard is scattered");
  await hoard.choose("Lifts", "Iron scales");
  const furnace = await sheet.add("Add a seal", "The furnace is quenched");
  await furnace.type("Broken by tag", " Water ");
  await furnace.type("Lowers THOLD", "4");
  const name = await sheet.add("Add a seal", "Its name is spoken");
  await name.tick("Leaves it mortal");
  await sheet.tick("They break in order");
  await sheet.click("Edit");
}

import { openTable, screenshot, setTheme } from "../../stand-in/harness.js";
import { buildDragon, importMonster, sheetOn } from "../../test/table/monsters/sheet-tools.js";

const NEW_DRAGON = `Actor.create({
  name: "Dragon",
  type: "monster",
  img: "systems/iron-threshold/icons/game/drakkar-dragon.svg",
}).then(({ uuid }) => uuid)`;

export async function run(): Promise<void> {
  const table = await openTable();
  try {
    const gm = await table.join("GM");
    const sheet = sheetOn(table, gm);
    const picture = async (name: string, subject = sheet.root): Promise<void> => {
      await gm.mouse.click(0, 0);
      await table.settled();
      await screenshot(subject, `docs/images/${name}.png`);
    };

    await sheet.open(await gm.evaluate(NEW_DRAGON));
    await buildDragon(sheet);
    await sheet.click("Break The hoard is scattered");
    await sheet.click("Reveal THOLD to the players");
    await picture("monster-sheet");
    await sheet.close();

    await setTheme(gm, "light");
    await sheet.open(await importMonster(gm, "monObreyAmadan00"));
    await sheet.click("Edit");
    await sheet.click("Attacks");
    await picture("monster-abilities", sheet.part("Snake bite").root);
  } finally {
    await table.close();
  }
}

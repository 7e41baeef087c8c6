import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { hold } from "../../stand-in/hands.js";
import { axeViolations, openTable, setTheme, LATEST } from "../../stand-in/harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const PAGE = `The fen is bad country.

Bog Hound: AC 7 [12], HD 2+1 (10hp), Att 2 × claw (1d3), 1 × bite (2d6 + poison), MV 150’ (50’), ML 8

The Tallow Bishop (AC 15, SHD 4, SHP 19, THOLD 8, #ATT crozier 3d6, MV 90', ML 11)

${MARKUP} Husk
Armor Class: 13`;

describe.each(LATEST)("the importer and the forge on v%i", (version) => {
  let table, gm;
  const card = (index) => gm.locator(`.importer [data-entry="${index}"]`);
  const figure = (index, id) => card(index).locator(`[data-figure=${id}] dd`).textContent();
  const shown = () => gm.locator(".importer [data-entry]").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const fighter = (name) =>
    gm.evaluate(
      (each) =>
        game.actors
          .filter((actor) => actor.name === each)
          .at(-1)
          .system.toFighter(),
      name,
    );

  async function act(action) {
    await action;
    await table.settled();
  }

  async function open(tool) {
    await gm.evaluate(() =>
      Promise.all([...foundry.applications.instances.values()].filter((app) => app.hasFrame).map((app) => app.close())),
    );
    await gm.click("#sidebar-tabs [data-tab=actors]");
    await gm.click(`[data-tool=${tool}]`);
    await act(gm.waitForSelector(`.application.${tool}`));
  }

  async function expectAccessible(selector) {
    if (version !== 14) return;
    for (const theme of ["light", "dark"]) {
      await setTheme(gm, theme, { awkward: theme === "light" });
      expect(await axeViolations(gm, `${selector} .window-content`)).toEqual([]);
    }
  }

  beforeAll(async () => {
    table = await openTable({ version });
    gm = await table.join("GM");
  });
  afterAll(() => table.close());

  it("previews a page, marks its guesses and gaps, and creates what the GM has mended", async () => {
    await open("importer");
    await act(gm.fill(".importer textarea", PAGE));
    expect([await figure(0, "health"), await figure(1, "threshold"), await figure(1, "baseDefense")]).toEqual([
      "20",
      "8",
      "15",
    ]);
    expect(await card(1).locator("[data-field=ac]").getAttribute("data-state")).toBe("guess");
    expect(await card(2).textContent()).toContain("Missing: hit dice");
    expect(await card(2).locator("[data-field=name]").inputValue()).toBe(`${MARKUP} Husk`);
    expect(await gm.locator(".importer img").count()).toBe(0);
    await expectAccessible(".importer");

    await act(card(0).locator("[data-field=hp]").fill("ten"));
    expect(await card(0).textContent()).toContain("is not a whole number");
    await act(card(0).locator("[data-field=hp]").fill("12"));
    await act(gm.fill(".importer textarea", PAGE.replace("ML 8", "ML 9")));
    await act(gm.selectOption(".importer [data-field=game]", "basicFantasy"));
    expect([await figure(0, "health"), await figure(0, "baseDefense"), await figure(1, "baseDefense")]).toEqual([
      "22",
      "15",
      "16",
    ]);

    await act(gm.dblclick(".importer [data-action=create]"));
    expect(await gm.evaluate(() => game.actors.map(({ name, folder }) => [name, folder.name]))).toEqual([
      ["Bog Hound", "Imported monsters"],
      ["The Tallow Bishop", "Imported monsters"],
    ]);
    const hound = await fighter("Bog Hound");
    expect(hound).toMatchObject({
      health: 22,
      morale: 9,
      move: 15,
      weapons: [
        { name: "Claw", count: 2 },
        { name: "Bite", damageBonus: 1 },
      ],
    });
    expect(hound.abilities).toMatchObject([{ weapon: hound.weapons[1].id, condition: "poisoned" }]);

    await card(2).locator("[data-field=hitDice]").pressSequentially("3+1");
    await card(2).locator("[data-field=attacks]").fill(`1 ${MARKUP} (1d6)`);
    await act(gm.click(".importer [data-action=create]"));
    expect(await fighter(`${MARKUP} Husk`)).toMatchObject({ health: 24, baseDefense: 17 });
    expect(await gm.locator("img[src=x]").count()).toBe(0);
  });

  it("keeps what was typed through an empty box, and after an edit offers no second actor unasked", async () => {
    await act(gm.fill(".importer textarea", ""));
    await act(gm.fill(".importer textarea", PAGE.replace("ML 8", "ML 10")));
    expect(await card(0).locator("[data-field=hp]").inputValue()).toBe("12");
    expect(await card(0).textContent()).toContain("Bog Hound was made from this block before it was edited");
    expect(await gm.isDisabled(".importer [data-action=create]")).toBe(true);
  });

  it("says whose typed values a card keeps, when another name is pasted over the same numbers", async () => {
    const line = (name) => `${name}: AC 6 [13], HD 1 (4hp), Att 1 × club (1d6), MV 120' (40'), ML 7`;
    const remark = "This card keeps the values that you typed for Hill Goblin";
    await act(gm.fill(".importer textarea", line("Hill Goblin")));
    await act(card(0).locator("[data-field=hp]").fill("9"));
    await act(gm.fill(".importer textarea", line("River Pirate")));
    expect(await card(0).textContent()).toContain(remark);
    await act(card(0).locator("[data-field=hp]").fill("5"));
    expect(await card(0).textContent()).not.toContain(remark);
  });

  it("warns when a new room's block takes what was typed for its twin in a deleted room", async () => {
    const key = (...rooms) => rooms.map((room) => `${room}\nOrc: AC 6, HD 1, hp 5, D 1d6, ML 8`).join("\n\n");
    const remark = "Check that what you typed or created here is this block's";
    await act(gm.fill(".importer textarea", key("1. Kitchen", "2. Armoury")));
    for (const at of [0, 1])
      await act(
        card(at)
          .locator("[data-field=hp]")
          .fill(`${at + 11}`),
      );
    await act(gm.fill(".importer textarea", key("1. Armoury", "2. Well")));
    expect(await card(0).locator("[data-field=hp]").inputValue()).toBe("12");
    expect(await card(0).textContent()).not.toContain(remark);
    expect(await card(1).textContent()).toContain(remark);
  });

  it("says on the card which attacks are ranged, and what a breath does", async () => {
    await act(gm.fill(".importer textarea", "Drake: AC 3, HD 6, Att 2 darts (1d4) or breath (4d6, save for half)"));
    expect(await card(0).locator(".weapon").allTextContents()).toEqual([
      "2 × Darts, ranged",
      "Breath: 2 targets, 4d6 damage, 2 Do, reload 2, Reflex halves",
      "At most 2 a round",
    ]);
  });

  it("dcc#104: keeps the damage modifiers of a hard-wrapped paste", async () => {
    await act(gm.fill(".importer textarea", "Ditch Dog: AC 7, HD 2, Att 2 claws (1d4\n+2), bite (1d6-\n1), ML 8"));
    expect(await card(0).locator("[data-field=attacks]").inputValue()).toBe("2 × claws (1d4+2), 1 × bite (1d6-1)");
  });

  it("dcc#400: previews a block that is cut short, and names what is missing", async () => {
    await act(gm.fill(".importer textarea", "Ditch Cat: AC 7 [12], HD 2 (9hp),"));
    expect(await figure(0, "health")).toBe("19");
    expect(await card(0).textContent()).toMatch(/Missing: attacks[^]*Missing: morale/);
  });

  it("tells what a rider does, and that special abilities are left to the GM", async () => {
    const adder = (special) => `Adder: AC 7, HD 2, Att 1 bite (1d4), ML 8, Special: ${special}`;
    await act(gm.fill(".importer textarea", adder("None")));
    expect(await card(0).textContent()).not.toContain("not converted");
    await act(gm.fill(".importer textarea", adder("poison")));
    expect(await card(0).textContent()).toContain("not converted");
    await act(card(0).locator("[data-field=attacks]").fill("1 × bite (1d4) + poison"));
    expect(await card(0).locator(".riders").textContent()).toContain("Stomach save (20), or Poisoned");
    await act(gm.fill(".importer textarea", adder("acid spray (save or take 2d6)")));
    expect(await card(0).locator(".riders").textContent()).toContain("Reflex save (20), or 2d6");
  });

  it("names a block by a click or a selection, and offers the same for the rest", async () => {
    const entry = (name) => `${name} of the Fen\nby Edda Marsh\nAC: 6\nHD: 2\nDamage: 1d6\nMorale: 8\n\n`;
    await act(gm.selectOption(".importer [data-field=game]", ""));
    await act(gm.fill(".importer textarea", ["Bog Imp", "Hag", "Pale Reed Wife"].map(entry).join("")));
    expect(await card(1).textContent()).toContain("Check the name");
    const title = card(0).getByRole("button", { name: "Bog Imp of the Fen" });
    await act(title.click());
    expect(await card(0).locator(".offer li").allTextContents()).toEqual([
      "Hag of the Fen",
      "Pale Reed Wife of the Fen",
    ]);
    await expectAccessible(".importer");
    await act(gm.click(".importer [data-action=nameRest]"));
    expect(await shown()).toEqual(["Bog Imp of the Fen", "Hag of the Fen", "Pale Reed Wife of the Fen"]);
    expect(await card(1).textContent()).not.toContain("Check the name");
    await act(card(0).getByText("HD: 2").click());
    expect((await shown())[0]).toBe("Bog Imp of the Fen");
    await act(card(0).getByRole("button", { name: "by Edda Marsh" }).first().click());
    expect(await card(0).locator(".undo p").allTextContents()).toEqual([
      "Named “by Edda Marsh”.",
      "Others renamed: 2.",
    ]);
    await act(card(0).locator("[data-kind=own]").click());
    await act(card(0).locator("[data-kind=others]").click());
    expect((await shown())[0]).toBe("Bog Imp of the Fen");
    expect(await card(1).textContent()).toContain("Check the name");

    const { x, y, right } = await title.evaluate(({ firstChild }) => {
      const range = new Range();
      range.setStart(firstChild, 0);
      range.setEnd(firstChild, "Bog Imp".length);
      return range.getBoundingClientRect().toJSON();
    });
    await gm.mouse.move(x + 1, y + 6);
    await gm.mouse.down();
    await gm.mouse.move(right, y + 6, { steps: 3 });
    await act(gm.mouse.up());
    await act(gm.dblclick(".importer [data-action=nameRest]"));
    expect(await shown()).toEqual(["Bog Imp", "Hag", "Pale Reed Wife"]);
    // The second half of that double click may land on the next card's text.
    await act(card(1).locator(".side-below [data-line]").last().dispatchEvent("click", { detail: 2 }));
    expect((await shown())[1]).toBe("Hag");
    await act(card(1).getByRole("button", { name: "by Edda Marsh" }).last().press("Enter"));
    expect(await card(1).locator("[data-field=name]").inputValue()).toBe("by Edda Marsh");
  });

  it("shows the move in feet a round once a card's scale is Basic Fantasy's", async () => {
    await act(gm.fill(".importer textarea", "Dire Hound: AC 14, HD 4, Att bite (2d4), MV 60', ML 9"));
    const move = () => card(0).locator("[data-field=move]").inputValue();
    expect(await move()).toBe("6");
    await act(card(0).locator("[data-field=scale]").selectOption("basicFantasy"));
    expect(await move()).toBe("18");
  });

  it("pages a book, singles out the doubtful and the faulty, and keeps it all through a closing", async () => {
    // None prints a morale, so that is no reason to doubt one.
    const rats = Array.from({ length: 110 }, (_, at) => `Rat ${at}a: AC 7, HD 1, Dmg 1d3`);
    const odd = ["Odd Rat: AC 7, HD 2-5, Dmg 1d3", "Pale Rat: AC 7, HD varies, Dmg 1d3"];
    await act(gm.fill(".importer textarea", [...rats, ...odd].join("\n")));
    await act(gm.click(".importer [data-action=turn][data-by='1']"));
    await act(card(10).locator("[data-field=ticked]").uncheck());
    await act(gm.selectOption(".importer [data-field=view]", "doubtful"));
    expect(await shown()).toEqual(["Odd Rat", "Pale Rat"]);
    await act(gm.selectOption(".importer [data-field=view]", "unready"));
    await act(card(111).locator("[data-field=hitDice]").fill("3"));
    await open("importer");
    expect(await shown()).toEqual(["Pale Rat"]);
    expect(await figure(111, "health")).toBe("23");
    expect(await gm.textContent(".importer [data-action=create]")).toContain("Create 111 actors");
  });

  it("refuses a paste over the limit, and keeps the one in hand", async () => {
    const isTaken = await gm.locator(".importer textarea").evaluate((textarea) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "AC 7, HD 1\n".repeat(200_000));
      return textarea.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    expect(isTaken).toBe(false);
    expect(await gm.evaluate(() => standIn.records.notifications.at(-1).message)).toContain("2 MB");
  });

  it("creates a few found by name, then the rest, and offers again one that was deleted", async () => {
    const rats = () => gm.evaluate(() => game.actors.filter(({ name }) => name.includes("Rat")).length);
    const press = (name) => act(hold(gm.locator(".importer").getByRole("button", { name, exact: true })));
    await act(gm.selectOption(".importer [data-field=view]", "all"));
    await press("Untick these");
    await act(gm.fill(".importer [data-field=search]", "rat ODD"));
    await press("Tick these");
    await press("Create the actor");
    expect(await rats()).toBe(1);
    await gm.evaluate(() =>
      game.actors
        .getName("Odd Rat")
        .delete()
        .then(() => {}),
    );
    await act(gm.fill(".importer [data-field=search]", ""));
    await press("Tick these");
    await press("Create 112 actors");
    expect(await rats()).toBe(112);
    await act(card(0).getByRole("button", { name: "Open the sheet" }).click());
    expect(await gm.evaluate(() => game.actors.getName("Rat 0a").sheet.rendered)).toBe(true);
  });

  it("refuses text that has grown past the limit", async () => {
    const grow = (textarea) => {
      // Hidden, as laying out this much text takes the browser seconds.
      Object.assign(textarea, { hidden: true, value: "AC 7, HD 1\n".repeat(200_000) });
      textarea.dispatchEvent(new Event("input", { bubbles: true }));
      Object.assign(textarea, { value: "", hidden: false });
    };
    await act(gm.locator(".importer textarea").evaluate(grow));
    expect(await gm.textContent(".importer .problems")).toContain("2 MB");
    expect(await gm.isDisabled(".importer [data-action=create]")).toBe(true);
    await act(gm.fill(".importer textarea", " "));
  });

  it("forges a foe, opens it, and copies it out as a block that imports to the same fighter", async () => {
    await open("forge");
    await gm.selectOption(".forge [name=rank]", "A");
    await gm.selectOption(".forge [name=theme]", "drowned");
    await act(gm.fill(".forge [name=seed]", "x"));
    expect(await gm.textContent(".forge [role=alert]")).toContain("not a whole number");
    await act(gm.fill(".forge [name=seed]", "41"));
    const name = await gm.textContent(".forge .likeness h2");
    await expectAccessible(".forge");
    await act(gm.click(".forge [data-action=create]"));

    await act(
      gm.evaluate(
        (each) => game.actors.getName(each).update({ system: { overrides: { supernatural: { baseAttack: 19 } } } }),
        name,
      ),
    );
    const forged = await fighter(name);
    expect(forged).toMatchObject({
      baseAttack: 19,
      supernatural: { threshold: 10 },
      seals: [{ lifts: "hide" }, { lifts: "shroud" }],
    });
    await act(gm.getByRole("button", { name: "Copy as stat block" }).click());
    const [text] = await gm.evaluate(() => standIn.records.clipboard);

    await open("importer");
    await act(gm.fill(".importer textarea", text));
    await act(gm.click(".importer [data-action=create]"));
    expect(await gm.evaluate((each) => game.actors.filter((actor) => actor.name === each).length, name)).toBe(2);
    expect(await fighter(name)).toEqual(forged);
  });

  it("offers a player neither", async () => {
    const player = await table.join("Player 1");
    await player.click("#sidebar-tabs [data-tab=actors]");
    expect(await player.locator("[data-tool=importer], [data-tool=forge]").count()).toBe(0);
  });
});

import { expect, it } from "vitest";
import { BRAWL, d20, DICE, hero, monster, TRIO } from "../cast.js";
import { describeFights } from "../fight-driver.js";

/** In the page: a module that keeps every report. */
function listen() {
  if (globalThis.heard) return void heard.splice(0);
  globalThis.heard = [];
  for (const hook of ["rolled", "damaged", "roundStarted", "roundResolved"])
    Hooks.on(`ironThreshold.${hook}`, (report) => heard.push({ hook, ...report }));
}

function inWords({ hook, round, kind, roller, faces, total, success, source, target, amount, lost, out }) {
  if (hook === "rolled") return `${roller.name} ${kind} ${faces} = ${total}${success === null ? "" : ` ${success}`}`;
  if (hook === "damaged") return `${source?.name ?? "?"} > ${target.name} ${amount}, lost ${lost}`;
  return [hook, round, ...(out ?? []).map(({ name, fate }) => `${name} ${fate}`)].join(" ");
}

describeFights((fight) => {
  const reports = (user) => fight.read(user, () => heard.splice(0));
  const heardBy = async (user) => (await reports(user)).map(inWords);

  async function lay(cast) {
    await fight.lay(cast);
    await fight.everyone(listen);
  }

  it("every client hears of each pool, blow and round once, and of nothing from before it joined", async () => {
    await lay(TRIO);
    await fight.begin(DICE);
    const pools = ["Ann pool 2,3 = 5", "Bo pool 2,4 = 6", "Ogre pool 2,5 = 7"];
    for (const user of ["GM", "P1"]) expect(await heardBy(user)).toEqual(["roundStarted 1", ...pools]);
    await fight.join("P1");
    await fight.read("P1", listen);
    await fight.damage("Bo", 7);
    await fight.resolve(BRAWL);
    const blows = ["Ogre > Ann 5, lost 5", "Bo > Ogre 4, lost 4", "Ann > Ogre 3, lost 3"];
    expect(await heardBy("GM")).toEqual(["? > Bo 7, lost 7", ...blows, "roundResolved 1"]);
    const actor = await fight.read("GM", () => actorOf("Bo").uuid);
    const [first, ...rest] = await reports("P1");
    const occasion = { combat: fight.combatId, round: 1 };
    const figures = { amount: 7, lost: 7, wounded: true };
    expect(first).toEqual({ hook: "damaged", target: { name: "Bo", actor }, source: null, ...figures, ...occasion });
    expect(rest).toHaveLength(4);
    await fight.proceed(DICE);
    expect(await heardBy("GM")).toEqual(["roundStarted 2", ...pools]);
    await fight.call("previousRound");
    expect(await heardBy("GM")).toEqual([]);
  });

  it("a round is resolved only once its saves are made", async () => {
    await lay([hero("Ann", "P1", { health: { value: 4, max: 60 } }), ...TRIO.slice(1)]);
    await fight.begin(DICE);
    await reports("P2");
    await fight.resolve({ Ogre: "Ann" });
    expect(await heardBy("P2")).toEqual(["Ogre > Ann 5, lost 5"]);
    await fight.proceed(d20(1));
    expect(await heardBy("P2")).toEqual(["Ann stomach 1 = 11 false", "roundResolved 1 Ann down"]);
  });

  it("a player hears nothing of a hidden monster, nor a mystery's losses", async () => {
    const lurker = monster("Lurker", {}, { token: { hidden: true }, combatant: { hidden: true } });
    await fight.on("GM", () => game.settings.set("iron-threshold", "mystery", true));
    await lay([...TRIO, lurker]);
    await fight.begin(DICE, [3, 5]);
    await fight.damage("Lurker", 2);
    await fight.resolve({ Ann: "Ogre", Lurker: "Ann" });
    const [gm, victim, other] = [await reports("GM"), await reports("P1"), await reports("P2")];
    const blows = (all) => all.filter(({ hook }) => hook === "damaged").map(inWords);
    expect(blows(gm)).toEqual(["? > Lurker 2, lost 2", "Lurker > Ann 5, lost 5", "Ann > Ogre 3, lost 3"]);
    expect(blows(victim)).toEqual(["? > Ann 5, lost 5", "Ann > Ogre 3, lost null"]);
    expect(blows(other)).toEqual(["Ann > Ogre 3, lost null"]);
    const uuid = await fight.read("GM", () => actorOf("Lurker").uuid);
    expect(JSON.stringify([victim, other])).not.toMatch(new RegExp(`Lurker|${uuid}`));
  });

  it("a roll in chat reaches only those who may read it, and damage outside a fight has no round", async () => {
    await lay(TRIO);
    await fight.load([d20(15)], "P1");
    await fight.on("P1", () => game.system.api.rollFor(actorOf("Ann").uuid, "will"));
    await fight.load([2, 3]);
    await fight.on("GM", () => ui.chat.processMessage("/gmr 2d6pool"));
    await fight.damage("Ann", 3);
    const [check, blow] = ["Ann check 15 = 25 true", "? > Ann 3, lost 3"];
    expect(await heardBy("GM")).toEqual([check, "GM pool 2,3 = 5", blow]);
    const seen = await reports("P2");
    expect([seen.map(inWords), seen.map(({ combat, round }) => combat ?? round)]).toEqual([
      [check, blow],
      [null, null],
    ]);
  });
});

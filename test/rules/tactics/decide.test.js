import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awaited, checkDeclaration } from "../../../src/rules/combat/declare.ts";
import { freshDice } from "../../../src/rules/combat/dice.ts";
import { handOf, worthOf, worthTable } from "../../../src/rules/combat/hand.ts";
import { advance } from "../../../src/rules/combat/machine.ts";
import { mayRoll, poolSize } from "../../../src/rules/combat/roll.ts";
import { createFight, fighterIn } from "../../../src/rules/combat/state.ts";
import { viewFor } from "../../../src/rules/combat/view.ts";
import { rollPool } from "../../../src/rules/dice/pool.ts";
import { seededDice } from "../../../src/rules/dice/source.ts";
import { decide, giftHints, quickDraft, TACTICS, wantsRage } from "../../../src/rules/tactics/index.ts";
import { anyEncounter, MELEE, rolled, soldier, splits } from "./encounters.js";

const me = (changes) => soldier("me", "a", changes);
const foe = (changes, id = "foe") => soldier(id, "b", changes);
const ownView = (fight, { stats }) => viewFor(fight, { owns: ({ side }) => side === stats.side });

/** What "me" declares with these faces, against foes who sit the round out. */
function choice(mine, faces, foes, { tactic = "savage", situation = MELEE, options } = {}) {
  const { fight, at } = rolled([[mine, faces], ...foes.map((each) => [each])], { options });
  return decide(fight, at("me"), tactic, situation);
}

describe("every tactic and draft", () => {
  it("is legal at any moment of a round, and leaves the view as it was", () => {
    const legal = fc.property(anyEncounter, fc.nat(), ({ fighters, options, distance = 0 }, seed) => {
      const roll = seededDice(seed);
      const fight = createFight(fighters, options);
      const run = (command) => advance(fight, command, freshDice(roll));
      const situation = { distanceTo: (id) => (id === "f1" ? 0 : distance), target: seed % 2 ? "f3" : undefined };
      const askEveryone = () => {
        const before = structuredClone(fight);
        for (const fighter of fight.fighters.filter(({ turn }) => turn.roll)) {
          const view = ownView(fight, fighter);
          const seen = fighterIn(view, fighter.id);
          for (const tactic of TACTICS) checkDeclaration(fight, fighter, decide(view, seen, tactic, situation));
          for (const kind of ["cheapest", "guard"])
            checkDeclaration(fight, fighter, quickDraft(kind, view, seen, situation));
          giftHints(view, seen);
        }
        expect(fight).toEqual(before);
      };
      for (const fighter of fight.fighters.filter(mayRoll)) {
        run({ type: "roll", fighter: fighter.id, faces: rollPool(roll, poolSize(fighter)) });
      }
      askEveryone();
      run({ type: "order" });
      for (let id = awaited(fight); id !== null; id = awaited(fight)) {
        run({ type: "declare", declaration: decide(fight, fighterIn(fight, id), "pack", situation) });
        askEveryone();
      }
    });
    fc.assert(legal, { seed: 3, numRuns: 50, endOnFailure: true });
  });

  it("decides the same whatever a mystery hides", () => {
    const secrets = [{ threshold: 2 }, { threshold: 40, wards: [{ id: "mist", type: "immunity", tags: ["mundane"] }] }];
    const [first, second] = secrets.map(({ threshold, wards }) => {
      const mystery = foe({ supernatural: { shp: threshold, threshold }, wards, revealed: [] });
      const { fight, at } = rolled([
        [me({ combatDice: 3 }), [3, 4, 5]],
        [mystery],
        [foe({ hidden: true, health: threshold }, "lurker")],
      ]);
      const view = ownView(fight, at("me"));
      return decide(view, fighterIn(view, "me"), "savage", MELEE);
    });
    expect(first.attacks[0].target).toBe("foe");
    expect(second).toEqual(first);
  });
});

describe("plain", () => {
  it("takes the split that hits and deals the most, or else puts all on Defend", () => {
    const best = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 5, max: 40 }),
      fc.boolean(),
      (seed, combatDice, baseDefense, isAtHome) => {
        const mine = me({ combatDice, staticDie: isAtHome ? 3 : undefined, attacks: 2, endurance: 20 });
        const { fight, at } = rolled([[mine, rollPool(seededDice(seed), combatDice)], [foe({ baseDefense })]]);
        const worth = worthTable(at("me"), 3);
        const dice = [...handOf(at("me")), ...(isAtHome ? ["static"] : [])];
        const hits = splits(dice).filter(
          ([attack, damage]) => attack.length && damage.length && 10 + worthOf(attack, worth) > baseDefense + 3,
        );
        const { by: _by, attacks, defend = [], ...rest } = decide(fight, at("me"), "plain", MELEE);
        expect(rest).toEqual({});
        expect(defend).toHaveLength(hits.length ? 0 : dice.length);
        const dealt = attacks?.map(({ attack, damage }) => [
          10 + worthOf(attack, worth) > baseDefense + 3,
          worthOf(damage, worth),
        ]);
        expect(dealt).toEqual(
          hits.length ? [[true, Math.max(...hits.map(([, damage]) => worthOf(damage, worth)))]] : undefined,
        );
      },
    );
    fc.assert(best, { seed: 4, numRuns: 300 });
  });

  it("attacks the weakest standing enemy, the first on a tie, at the Defense declared so far", () => {
    const foes = [
      foe({ health: 9 }, "x"),
      foe({ health: 1, out: "dead" }, "y"),
      foe({ supernatural: { shp: 5, threshold: 9 } }, "z"),
    ];
    const { fight, at, declare } = rolled([
      [me({ combatDice: 3 }), [2, 4, 5]],
      ...foes.map((each) => [each, each.id === "z" && [1, 3]]),
      [foe({ health: 5 }, "w")],
    ]);
    declare({ by: "z", defend: [3] });
    expect(decide(fight, at("me"), "plain", MELEE).attacks).toEqual([{ target: "z", attack: [5], damage: [2, 4] }]);
  });
});

describe("the tactician", () => {
  const troll = (changes) => foe({ supernatural: { shp: 9, threshold: 10 }, ...changes });

  it("aims at a weak point when only that reaches a THOLD", () => {
    const wards = [{ id: "eye", type: "weakPoint", penalty: 2, threshold: 4 }];
    expect(choice(me(), [4, 5], [troll({ wards })]).attacks).toEqual([
      { target: "foe", attack: [4], damage: [5], aim: "eye" },
    ]);
  });

  it("aims at a revealed weak point while THOLD is still a secret", () => {
    const mystery = troll({ wards: [{ id: "eye", type: "weakPoint" }], revealed: ["eye"] });
    const { fight, at } = rolled([[me({ combatDice: 4 }), [2, 3, 4, 5]], [mystery]]);
    const view = ownView(fight, at("me"));
    expect(decide(view, fighterIn(view, "me"), "savage", MELEE).attacks[0].aim).toBe("eye");
  });

  it("passes over a foe that it cannot hurt, however weak", () => {
    const ghosts = ["g1", "g2", "g3"].map((id) =>
      foe({ health: 2, wards: [{ id: "mist", type: "immunity", tags: ["mundane"] }] }, id),
    );
    expect(choice(me(), [4, 5], [...ghosts, foe()]).attacks[0].target).toBe("foe");
  });

  it("draws the weapon that gets past an immunity", () => {
    const weapons = [{ id: "axe" }, { id: "knife", tags: ["silver"], stowed: true }];
    const wards = [{ id: "mist", type: "immunity", tags: ["mundane"], bypass: ["silver"] }];
    const made = choice(me({ combatDice: 3, weapons }), [2, 4, 5], [foe({ wards })]);
    expect(made).toMatchObject({ wield: ["knife"], do: [2], attacks: [{ weapon: "knife", damage: [5] }] });
  });

  it("makes a harmless hit that breaks a seal", () => {
    const mine = me({ weapons: [{ id: "axe" }, { id: "torch", tags: ["fire"] }] });
    const made = choice(mine, [2, 3], [troll({ seals: [{ id: "bark", tag: "fire", lowers: 5 }] })]);
    expect(made.attacks.map(({ weapon }) => weapon)).toEqual(["torch"]);
  });

  it("breathes on several foes, and bites with the rest", () => {
    const weapons = [{ id: "bite" }, { id: "breath", count: 3, rolled: { formula: "3d6", cost: 1, hit: "save" } }];
    const made = choice(
      me({ combatDice: 3, weapons }),
      [2, 4, 5],
      ["x", "y", "z"].map((id) => foe({}, id)),
    );
    expect(made.attacks.map(({ weapon }) => weapon)).toEqual(["breath", "breath", "breath", "bite"]);
  });

  it("splits its dice over several attacks when each hit counts once", () => {
    const made = choice(
      me({ combatDice: 4, attacks: 2 }),
      [2, 3, 4, 5],
      [troll({ supernatural: { shp: 9, threshold: 4, mode: "single" } })],
    );
    expect(made.attacks).toHaveLength(2);
  });

  it("turns to a second foe with the attack that the first does not need", () => {
    const foes = ["x", "y"].map((id) => foe({ supernatural: { shp: 1, threshold: 4 } }, id));
    const made = choice(me({ combatDice: 4, attacks: 2 }), [2, 3, 4, 5], foes);
    expect(made.attacks.map(({ target }) => target)).toEqual(["x", "y"]);
  });

  it("closes and strikes in one round, and keeps a preferred target", () => {
    const situation = { distanceTo: (id) => (id === "far" ? 8 : 0), target: "far" };
    const made = choice(me({ combatDice: 3 }), [2, 4, 5], [foe({ health: 1 }), foe({}, "far")], { situation });
    expect(made).toMatchObject({ move: [2], attacks: [{ target: "far" }] });
  });

  it("has temperaments that differ: the savage strikes back where the craven blocks", () => {
    const { fight, at, declare } = rolled([
      [foe(), [2, 3]],
      [me(), [4, 5]],
    ]);
    declare({ by: "foe", attacks: [{ target: "me", attack: [2], damage: [3] }] });
    expect(decide(fight, at("me"), "savage", MELEE)).toEqual({
      by: "me",
      attacks: [{ target: "foe", attack: [4], damage: [5] }],
    });
    expect(decide(fight, at("me"), "craven", MELEE)).toMatchObject({ defend: [4] });
  });

  it("blocks a slight blow if it carries a deadly poison", () => {
    const answer = (abilities) => {
      const { fight, at, declare } = rolled([
        [foe({ abilities }), [2, 3]],
        [me(), [4, 5]],
      ]);
      declare({ by: "foe", attacks: [{ target: "me", attack: [3], damage: [2] }] });
      return decide(fight, at("me"), "cunning", MELEE).defend;
    };
    expect(answer(undefined)).toBeUndefined();
    expect(answer([{ id: "venom", trigger: "hit", target: "victim", save: "stomach", kills: true }])).toEqual([4]);
  });

  it("gives no die to an ally who already holds more than it can use", () => {
    const gift = (faces) => {
      const ally = soldier("ally", "a", { combatDice: faces.length });
      const { fight, at } = rolled([[me(), [1, 5]], [ally, faces], [foe()]]);
      return decide(fight, at("me"), "pack", MELEE).coop;
    };
    expect(gift([5, 2])).toEqual({ to: "ally", die: 5 });
    expect(gift([5, 5, 5, 2])).toBeUndefined();
  });

  it("rages only as far as its Endurance and temper allow", () => {
    const wants = (changes, tactic) => {
      const { fight, at } = rolled([[me(changes), [2, 3]], [foe()]], { phase: "roll" });
      return wantsRage(fight, at("me"), tactic);
    };
    expect(["cunning", "savage", "craven", "plain"].map((tactic) => wants({ endurance: 16 }, tactic))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([wants({}, "savage"), wants({ endurance: 16, rageDebt: 4 }, "cunning")]).toEqual([false, false]);
  });
});

describe("a player's drafts and hints", () => {
  it("gives the cheapest hit, or just enough defence", () => {
    const { fight, at, declare } = rolled([
      [foe(), [3, 4]],
      [me({ combatDice: 4 }), [2, 3, 4, 5]],
    ]);
    declare({ by: "foe", attacks: [{ target: "me", attack: [4], damage: [3] }] });
    expect(quickDraft("cheapest", fight, at("me"), MELEE)).toEqual({
      by: "me",
      attacks: [{ target: "foe", attack: [2], damage: [3, 4, 5] }],
    });
    expect(quickDraft("guard", fight, at("me"), MELEE)).toEqual({
      by: "me",
      attacks: [{ target: "foe", attack: [2], damage: [4, 5] }],
      defend: [3],
    });
  });

  it("names each gift that would turn an ally's miss into a hit", () => {
    const hands = [[soldier("ally", "a"), [2, 3]], [me({ combatDice: 3 }), [2, 4, 5]], [foe({ baseDefense: 14 })]];
    const { fight, at, declare } = rolled(hands);
    declare({ by: "ally", attacks: [{ target: "foe", attack: [3], damage: [2] }] });
    // 8 is needed, with a die left for Damage: a pair of 2s makes it, as do 3 and 5, but not 3 and 4.
    expect(giftHints(fight, at("me"))).toEqual([2, 5].map((die) => ({ to: "ally", die, target: "foe" })));

    at("foe").stats.hidden = true;
    const view = ownView(fight, at("me"));
    expect(giftHints(view, fighterIn(view, "me"))).toEqual([]);
  });
});

/** What each action and each kind of weapon is worth, in the listed fight where it is worth most. */
import { maxBy } from "es-toolkit";
import type { Fighter } from "../../src/rules/model/fighter.ts";
import type { Weapon } from "../../src/rules/model/weapon.ts";
import type { Encounter } from "../../src/rules/tactics/encounter.ts";
import { TEMPERS, type Temper } from "../../src/rules/tactics/temper.ts";
import { percent, report } from "../report.ts";
import { PARTY } from "../threats/party.ts";
import { packWeapon } from "../threats/weakness.ts";
import { BARE_WEAPON, encounterOf, FIGHTS, type ListedFight } from "./fights.ts";
import { tryOut, winShare, type Conduct } from "./trial.ts";

/** The best fight is found on a few, and then measured on a fresh seed, so that luck does not choose the figure. */
const SEARCH = { fights: 200, seed: 1 };
const CHECK = { fights: 1500, seed: 2 };

/** The party's share of wins in a listed fight, with some choice open or closed to it. */
type Wins = (fight: ListedFight, run: typeof SEARCH) => number;

function wins(lay: (fight: ListedFight) => Encounter, conduct?: Conduct): Wins {
  const known = new Map<string, number>();
  return (fight, { fights, seed }) => {
    const key = `${fight.name} ${seed}`;
    const share = known.get(key) ?? winShare(tryOut(lay(fight), fights, conduct, seed));
    known.set(key, share);
    return share;
  };
}

/** The listed fight, with a change to each character, or to the first `count` of them. */
function changing(
  change: (character: Fighter) => Partial<Fighter>,
  count = Infinity,
  weapon?: Weapon,
): (fight: ListedFight) => Encounter {
  return (fight) => {
    const encounter = encounterOf(fight, weapon);
    const fighters = encounter.fighters.map((one, index) =>
      one.side === PARTY && index < count ? { ...one, ...change(one) } : one,
    );
    return { ...encounter, fighters };
  };
}

const carrying =
  (extra: Weapon) =>
  ({ weapons = [] }: Fighter): Partial<Fighter> => ({ weapons: [...weapons, extra] });

function armedWith(id: string): Wins {
  const weapon = packWeapon(id);
  // An archer has something to draw when the foe closes.
  return wins(changing(weapon.ranged ? carrying({ ...BARE_WEAPON, stowed: true }) : () => ({}), Infinity, weapon));
}

const without = (temper: Partial<Temper>): Wins => wins(encounterOf, { temper: { ...TEMPERS.cunning, ...temper } });

function reportWorth(name: string, open: Wins, closed: Wins): void {
  const fight = maxBy(FIGHTS, (one) => open(one, SEARCH) - closed(one, SEARCH));
  if (!fight) return;
  const [after, before] = [open(fight, CHECK), closed(fight, CHECK)];
  const points = Math.round(100 * (after - before));
  report(
    `${name}: ${points} points (${fight.name}, ${percent(before)} to ${percent(after)})`,
    "at least 5",
    after - before >= 0.05,
  );
}

export function measureChoices(): void {
  const usual = wins(encounterOf);
  const spells = wins(changing(carrying(packWeapon("itemEmberRune000"))));
  const weapons = {
    Sword: armedWith("itemSword0000000"),
    Spear: armedWith("itemSpear0000000"),
    Axe: armedWith("itemLongAxe00000"),
    Hammer: armedWith("itemMace00000000"),
    Knife: armedWith("itemSeax00000000"),
    Huge: armedWith("itemGiantSword00"),
    Bow: armedWith("itemHuntingBow00"),
  };

  reportWorth("Attack", usual, wins(changing(() => ({ attacks: 0 }))));
  reportWorth("Defend", usual, without({ shuns: "defend" }));
  reportWorth("Soak", usual, without({ shuns: "soak" }));
  reportWorth("Delay", usual, without({ patience: 0 }));
  reportWorth("Move", usual, wins(changing(() => ({ move: 0 }))));
  reportWorth(
    "Do, for archers to draw a blade",
    weapons.Bow,
    wins((fight) => encounterOf(fight, packWeapon("itemHuntingBow00")), {
      temper: { ...TEMPERS.cunning, shuns: "do" },
    }),
  );
  reportWorth("Coop", usual, without({ giving: 0 }));
  reportWorth("Regain", usual, without({ shuns: "regain" }));
  for (const [name, armed] of Object.entries(weapons)) reportWorth(name, armed, usual);
  reportWorth("Attack spells", spells, usual);
  reportWorth("The cannon", wins(changing(carrying(packWeapon("itemBombard00000")), 1)), usual);

  const bests = FIGHTS.map((fight) => {
    const shares = Object.entries(weapons).map(([name, armed]) => ({ name, share: armed(fight, SEARCH) }));
    const shown = shares.map(({ name, share }) => `${name} ${percent(share)}`);
    console.log(`  ${fight.name}: no family ${percent(usual(fight, SEARCH))}, ${shown.join(", ")}`);
    return maxBy(shares, ({ share }) => share)?.name;
  });
  const counts = Object.keys(weapons).map((name) => ({ name, count: bests.filter((best) => best === name).length }));
  const figure = `Best weapon: ${counts.map(({ name, count }) => `${name} ${count}`).join(", ")}`;
  report(
    figure,
    `none in more than ${FIGHTS.length / 2}`,
    counts.every(({ count }) => count <= FIGHTS.length / 2),
  );
}

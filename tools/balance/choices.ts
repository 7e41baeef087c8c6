/** What each action and each kind of weapon is worth. */
import { maxBy } from "es-toolkit";
import type { Fighter } from "../../src/rules/model/fighter.ts";
import type { Weapon } from "../../src/rules/model/weapon.ts";
import { percent, report } from "../report.ts";
import { packWeapon } from "../threats/weakness.ts";
import { BARE_WEAPON, encounterOf, FIGHTS } from "./fights.ts";
import { changing, reportWorth, SEARCH, wins, without, type Wins } from "./worth.ts";

const carrying =
  (extra: Weapon) =>
  ({ weapons = [] }: Fighter): Partial<Fighter> => ({ weapons: [...weapons, extra] });

function armedWith(id: string): Wins {
  const weapon = packWeapon(id);
  // An archer has something to draw when the foe closes.
  return wins(changing(weapon.ranged ? carrying({ ...BARE_WEAPON, stowed: true }) : () => ({}), Infinity, weapon));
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
    without({ shuns: "do" }, (fight) => encounterOf(fight, packWeapon("itemHuntingBow00"))),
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

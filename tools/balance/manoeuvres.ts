/** What the manoeuvres are worth, and how many get away when a party runs. */
import { median } from "es-toolkit";
import type { Feature } from "../../src/rules/model/ground.ts";
import { RANK_IDS } from "../../src/rules/monsters/ranks.ts";
import type { Encounter } from "../../src/rules/tactics/encounter.ts";
import { percent, report } from "../report.ts";
import { unprepared } from "../threats/weakness.ts";
import { encounterOf, type ListedFight } from "./fights.ts";
import { meeting, SUPERNATURAL } from "./ranks.ts";
import { tryOut } from "./trial.ts";
import { reportWorth, wins, without } from "./worth.ts";

const FLIGHTS = 300;

const BELL: Feature = { id: "bell", name: "Bell", cost: 2, once: true, radius: 3, damage: "4d6" };
const LEDGE: Feature = { id: "ledge", name: "Ledge", cost: 0, hazard: true, radius: 3, damage: "2d6" };

/** The foes can use it too, if they have the guile. */
function on(feature: Feature): (fight: ListedFight) => Encounter {
  return (fight) => ({ ...encounterOf(fight), ground: [feature] });
}

export function measureManoeuvres(): void {
  for (const rank of RANK_IDS) {
    const shares = SUPERNATURAL.filter(({ system }) => system.rank === rank).map((document) => {
      const { threeLeft } = tryOut(meeting(unprepared(document, "standard"), rank), FLIGHTS, { fleesAfter: 1 });
      return threeLeft / FLIGHTS;
    });
    const [share, least] = [median(shares), Math.min(...shares)];
    const figure = `Rank ${rank}, flights that save three of four: ${percent(share)} (the least ${percent(least)})`;
    report(figure, "at least 80%", share >= 0.8);
  }
  const usual = wins(encounterOf);
  reportWorth("Grapple", usual, without({ shuns: "grapple" }));
  reportWorth("Shove, beside a ledge", wins(on(LEDGE)), without({ shuns: "shove" }, on(LEDGE)));
  reportWorth("Protect", usual, without({ shuns: "protect" }));
  reportWorth("Using the ground: a bell", wins(on(BELL)), usual);
}

import type { Theme } from "../theme.ts";

export const CINDER: Theme = {
  starts: ["Az", "Kor", "Vesh", "Bal", "Ish", "Sur"],
  ends: ["rakh", "mael", "tara", "ukh", "dun"],
  titles: ["the Last Ember", "Eater of Roofs", "the Smith's Regret", "the Unquenched"],
  shapes: [
    {
      img: "systems/iron-threshold/icons/game/ifrit.svg",
      look: "A pillar of smoke with a man's shoulders, and a forge where the heart should be.",
      blows: ["Burning fist", "Chain of slag"],
    },
    {
      img: "systems/iron-threshold/icons/game/salamander.svg",
      look: "A lizard of cracked clinker, white-hot in the seams.",
      blows: ["Furnace bite", "Molten tail"],
    },
    {
      img: "systems/iron-threshold/icons/game/burning-skull.svg",
      look: "The skull of someone burned unjustly, riding its own pyre.",
      blows: ["Searing bite", "Flung brand"],
    },
  ],
  kinds: ["demon"],
  habitats: ["mountains", "farmland"],
  temperament: "savage",
  signs: [
    "Hearths go out together at dusk.",
    "Warm ash falls from a clear sky.",
    "Every nail in the village is hot to the touch.",
  ],
  hide: "Crust of slag",
  shroud: "Veil of smoke",
  softSpot: "The crack over its heart",
  element: "fire",
  greatAttack: "Gout of flame",
  riders: [
    { name: "Clinging embers", damage: "1d4", tags: ["fire"], save: "reflex", halves: true },
    { name: "Smoke in the eyes", save: "reflex", condition: "blinded", rounds: 1 },
  ],
  power: {
    name: "Last blaze",
    trigger: "fell",
    target: "enemies",
    damage: "2d6",
    tags: ["fire"],
    save: "reflex",
    halves: true,
  },
  banes: [
    {
      tag: "blessed",
      seal: "The unhallowed flame",
      text: "A blessed weapon cracks its crust.",
      clue: "The font was the one thing left unscorched.",
    },
    {
      tag: "silver",
      seal: "Its own reflection",
      text: "It cannot bear bright silver, which shows it to itself.",
      clue: "It melted every mirror in the manor first.",
    },
  ],
  rites: [
    {
      seal: "The first coal",
      text: "Quench the coal from which it was kindled.",
      clue: "One forge has not gone out in forty years.",
    },
    {
      seal: "The false verdict",
      text: "Make the judge unsay the sentence in its hearing.",
      clue: "It burns the jurors' houses in the order that they voted.",
    },
  ],
};

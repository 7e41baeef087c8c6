import type { Theme } from "../theme.ts";

export const BARROW: Theme = {
  starts: ["Hrod", "Os", "Wulf", "Ead", "Grim", "Thur"],
  ends: ["mund", "ric", "gar", "wald", "helm"],
  titles: ["the Unburied", "King Under Turf", "the Twice-Mourned", "the Oath-Keeper"],
  shapes: [
    {
      img: "systems/iron-threshold/icons/game/crowned-skull.svg",
      look: "A dead king in green bronze, who takes every living thing for a thief.",
      blows: ["Barrow blade", "Ringed fist"],
    },
    {
      img: "systems/iron-threshold/icons/game/spectre.svg",
      look: "A winding sheet that keeps the shape of someone tall, and stoops at doors.",
      blows: ["Cold hand", "Winding sheet"],
    },
    {
      img: "systems/iron-threshold/icons/game/shambling-zombie.svg",
      look: "A whole grave's worth of the dead, who have agreed to walk as one.",
      blows: ["Many hands", "Grave teeth"],
    },
  ],
  kinds: ["undead"],
  habitats: ["barrows", "hills"],
  temperament: "guarded",
  signs: [
    "Candles lean toward the mound.",
    "Old coins turn up in fresh loaves.",
    "Dogs dig all night, and will not look at what they find.",
  ],
  hide: "Grave-hard flesh",
  shroud: "Funeral honours",
  softSpot: "The wound that killed it",
  element: "decay",
  greatAttack: "Breath of the tomb",
  riders: [
    { name: "Grave chill", save: "stomach", condition: "weakened", rounds: 2 },
    { name: "A glimpse of your own burial", save: "will", condition: "frightened", rounds: 2 },
  ],
  power: {
    name: "Death cry",
    trigger: "sealBroke",
    target: "enemies",
    save: "will",
    condition: "frightened",
    rounds: 1,
  },
  banes: [
    {
      tag: "silver",
      seal: "The unpaid toll",
      text: "Silver pays its way to the dead.",
      clue: "It stripped the shrine of gold, and stepped around the silver.",
    },
    {
      tag: "blessed",
      seal: "The missing prayer",
      text: "A blessed weapon gives it the rites it never had.",
      clue: "It goes a mile about, sooner than cross the churchyard.",
    },
  ],
  rites: [
    {
      seal: "Its stolen cup",
      text: "Lay its stolen cup back in the grave.",
      clue: "A farmer grew rich the week it rose.",
    },
    {
      seal: "Its struck-out name",
      text: "Call it by the name that was cut from its stone.",
      clue: "One line of the king-list has been scraped away.",
    },
  ],
};

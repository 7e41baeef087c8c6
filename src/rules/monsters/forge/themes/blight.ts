import type { Theme } from "../theme.ts";

export const BLIGHT: Theme = {
  starts: ["Vor", "Mur", "Pha", "Scro", "Neb", "Gul"],
  ends: ["miel", "rain", "goth", "ula", "zeb"],
  titles: ["the Kindly Physician", "Bishop of Flies", "the Second Harvest", "the Uninvited"],
  shapes: [
    {
      img: "systems/iron-threshold/icons/game/plague-doctor-profile.svg",
      look: "A physician's coat and mask, kept upright by what is breeding inside.",
      blows: ["Lancet", "Dripping glove"],
    },
    {
      img: "systems/iron-threshold/icons/game/maggot.svg",
      look: "A pale grub the size of a hay wain, which hums hymns as it feeds.",
      blows: ["Rasping mouth", "Heaving bulk"],
    },
    {
      img: "systems/iron-threshold/icons/game/fly.svg",
      look: "A cloud of flies that remembers being a saint.",
      blows: ["Biting swarm", "Crawling hand"],
    },
  ],
  kinds: ["demon"],
  habitats: ["farmland", "fen"],
  temperament: "craven",
  signs: ["Milk turns in the udder.", "The flies all face the same way.", "The sick sit up together and smile."],
  hide: "Unfeeling rot",
  shroud: "Cloud of flies",
  softSpot: "The first sore",
  element: "poison",
  greatAttack: "Foul wind",
  riders: [
    { name: "Fever", save: "stomach", condition: "poisoned", rounds: 3 },
    { name: "Wasting", save: "stomach", condition: "weakened", rounds: 3 },
  ],
  power: {
    name: "Bursting boils",
    trigger: "lostShp",
    moreThan: 1,
    target: "enemies",
    save: "stomach",
    condition: "poisoned",
    rounds: 2,
  },
  banes: [
    {
      tag: "fire",
      seal: "The uncleansed wound",
      text: "Fire sears it shut.",
      clue: "The sickness passed over the street that burned.",
    },
    {
      tag: "silver",
      seal: "The tainted blood",
      text: "Silver curdles its blood.",
      clue: "Those who drank from the silver cup stayed well.",
    },
  ],
  rites: [
    {
      seal: "The first victim",
      text: "Find its first victim and bury them decently.",
      clue: "The parish roll has one more death than the yard has graves.",
    },
    {
      seal: "The fouled well",
      text: "Draw its idol out of the well.",
      clue: "All who fell sick drew water at the same place.",
    },
  ],
};

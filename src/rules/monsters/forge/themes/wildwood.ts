import type { Theme } from "../theme.ts";

export const WILDWOOD: Theme = {
  starts: ["Cer", "Bran", "Hul", "Tam", "Gwy", "Dru"],
  ends: ["nach", "wen", "dra", "lin", "ddon"],
  titles: ["Lord of the Thicket", "the Antlered Guest", "Who Moves the Paths", "the Green Debt"],
  shapes: [
    {
      img: "systems/iron-threshold/icons/game/stag-head.svg",
      look: "A stag that walks upright, its antlers hung with hunters' horns.",
      blows: ["Antlers", "Hoof"],
    },
    {
      img: "systems/iron-threshold/icons/game/tree-face.svg",
      look: "An oak that was hanged from so often that it learned what for.",
      blows: ["Bough", "Noose of ivy"],
    },
    {
      img: "systems/iron-threshold/icons/game/werewolf.svg",
      look: "A wolf of briar and moss, with a courtier's manners.",
      blows: ["Thorn fangs", "Raking briars"],
    },
  ],
  kinds: ["fey"],
  habitats: ["forest", "hills"],
  temperament: "cunning",
  signs: [
    "Paths come out where they went in.",
    "Axe handles put forth leaves.",
    "The game stands still and watches the hunters.",
  ],
  hide: "Ancient bark",
  shroud: "Glamour",
  softSpot: "The old axe scar",
  element: "thorns",
  greatAttack: "Storm of thorns",
  riders: [
    { name: "Grasping roots", save: "reflex", condition: "entangled", rounds: 2 },
    { name: "The horn of the hunt", save: "will", condition: "frightened", rounds: 2 },
  ],
  power: { name: "Rising sap", trigger: "roundEnd", target: "self", heals: 1 },
  banes: [
    {
      tag: "fire",
      seal: "The dry heart",
      text: "It is dead wood within, and fire finds it.",
      clue: "Only the charcoal burners come and go in peace.",
    },
    {
      tag: "silver",
      seal: "The moon's claim",
      text: "Silver cuts through its glamour.",
      clue: "In a silver dish it showed as a heap of sticks.",
    },
  ],
  rites: [
    {
      seal: "The broken bargain",
      text: "Set the boundary stone back where it stood.",
      clue: "The new field is a furlong wider than the old map shows.",
    },
    {
      seal: "Guest right",
      text: "Get it to eat bread at a human table.",
      clue: "It never refuses a courteous invitation, and never touches the food.",
    },
  ],
};

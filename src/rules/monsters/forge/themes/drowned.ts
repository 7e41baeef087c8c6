import type { Theme } from "../theme.ts";

export const DROWNED: Theme = {
  starts: ["Mor", "Sel", "Ys", "Nym", "Ul", "Mael"],
  ends: ["wenna", "ach", "drith", "ussa", "goth"],
  titles: ["the Tide's Widow", "Who Keeps the Ford", "the Net-Breaker", "of the Sunken Bell"],
  shapes: [
    {
      img: "systems/iron-threshold/icons/game/sea-serpent.svg",
      look: "An eel as long as a street, with a drowned man's patient face.",
      blows: ["Jaws", "Coils"],
    },
    {
      img: "systems/iron-threshold/icons/game/giant-squid.svg",
      look: "A knot of arms and anchor rope that wears a wreck as its shell.",
      blows: ["Hawser arm", "Beak"],
    },
    {
      img: "systems/iron-threshold/icons/game/angler-fish.svg",
      look: "A lantern on the water, and beneath it a mouth that calls in a voice you know.",
      blows: ["Needle teeth", "Lashing lure"],
    },
  ],
  kinds: ["spirit"],
  habitats: ["fen", "river", "coast"],
  temperament: "cunning",
  signs: [
    "The wells taste of salt.",
    "Wet footprints lead to every cradle.",
    "A bell tolls under the water at slack tide.",
  ],
  hide: "Slick of the deep",
  shroud: "Mantle of water",
  softSpot: "The gills",
  element: "water",
  greatAttack: "Breaking wave",
  riders: [
    { name: "Dragged under", save: "reflex", condition: "entangled", rounds: 2 },
    { name: "Water in the lungs", save: "stomach", condition: "stunned", rounds: 1 },
  ],
  power: { name: "Undertow", trigger: "struck", target: "victim", save: "reflex", condition: "entangled", rounds: 1 },
  banes: [
    {
      tag: "fire",
      seal: "Its wet skin",
      text: "Fire dries its skin until it splits.",
      clue: "It sank every boat but the one with a brazier.",
    },
    {
      tag: "silver",
      seal: "The ferry fare",
      text: "Silver buys off the water that guards it.",
      clue: "The ferryman who throws a coin in has never seen it.",
    },
  ],
  rites: [
    {
      seal: "The sunken bell",
      text: "Raise the sunken bell and ring it on dry land.",
      clue: "It came the year the chapel slid into the water.",
    },
    {
      seal: "Its native water",
      text: "Lure it out of sight of the water.",
      clue: "It let a child go at the top of the dunes.",
    },
  ],
};

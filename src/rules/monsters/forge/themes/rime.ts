import type { Theme } from "../theme.ts";

export const RIME: Theme = {
  starts: ["Skad", "Hrim", "Is", "Vet", "Jok", "Fann"],
  ends: ["ulf", "grid", "arn", "hild", "vard"],
  titles: ["the Long Night", "Mother of Avalanches", "the White Hunger", "Who Stills the Bells"],
  shapes: [
    {
      img: "systems/iron-threshold/icons/game/ice-golem.svg",
      look: "A glacier's calf, with lost travellers showing through its chest.",
      blows: ["Fist of ice", "Icicle"],
    },
    {
      img: "systems/iron-threshold/icons/game/wolf-howl.svg",
      look: "A wolf made of blown snow, which is only solid where it bites.",
      blows: ["Frost fangs", "Flurry"],
    },
    {
      img: "systems/iron-threshold/icons/game/frozen-body.svg",
      look: "A bride who froze on the pass, still looking for someone warm.",
      blows: ["Embrace", "Splintered nails"],
    },
  ],
  kinds: ["spirit"],
  habitats: ["mountains", "ice"],
  temperament: "guarded",
  signs: [
    "Frost forms on the inside of the oven.",
    "Birds fall frozen in mid-song.",
    "Words hang in the air, and are heard at the thaw.",
  ],
  hide: "Black ice",
  shroud: "Whirling snow",
  softSpot: "The flaw in the ice",
  element: "cold",
  greatAttack: "Killing wind",
  riders: [
    { name: "Numbing touch", save: "stomach", condition: "stunned", rounds: 1 },
    { name: "Snow blindness", save: "reflex", condition: "blinded", rounds: 1 },
  ],
  power: {
    name: "Bitter aura",
    trigger: "struck",
    target: "victim",
    damage: "1d4",
    tags: ["cold"],
    save: "stomach",
    halves: true,
  },
  banes: [
    {
      tag: "fire",
      seal: "The unthawed heart",
      text: "Fire starts a thaw that it cannot stop.",
      clue: "It waited outside the hut until the last log had burned.",
    },
    {
      tag: "blessed",
      seal: "The midwinter curse",
      text: "A blessed weapon carries the turn of the year.",
      clue: "It has never come on a feast day.",
    },
  ],
  rites: [
    {
      seal: "The barred door",
      text: "Have those who shut it out ask it in to the hearth.",
      clue: "It knocks three times at one house, every night.",
    },
    {
      seal: "The stolen spring",
      text: "Break the ice on the spring where it was born.",
      clue: "One stream stayed frozen all summer.",
    },
  ],
};

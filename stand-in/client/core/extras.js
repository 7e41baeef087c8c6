/** Things that a test can only record or inspect: sounds and 3D dice. */
import { Hooks } from "./hooks.js";
import { ask, onServer, records } from "./session.js";
import { strict } from "./strict.js";

/** `true` plays it for everyone, `{recipients}` for some (foundryvtt#9336). */
export const AudioHelper = {
  async play({ src }, push = false) {
    records.sounds.push(src);
    if (push) await ask("relay", { event: "sound", src, recipients: push.recipients });
    if (src.startsWith("systems/")) await fetch(src);
  },
};

onServer("sound", ({ src, recipients }) => {
  if (recipients?.includes(game.user.id) ?? true) records.sounds.push(src);
});

function show(roll, user) {
  const faces = roll.dice.flatMap(({ results }) => results.filter(({ hidden }) => !hidden).map(({ result }) => result));
  records.dice3d.push({ formula: roll.formula, faces, colours: user.name });
}

/** Records the faces that Dice So Nice would show on this page, and in whose colours (dice-so-nice-fork main.js). */
export function installDiceSoNice() {
  const shows = ({ whisper, blind }, isAuthor) =>
    !whisper?.length || whisper.includes(game.user.id) || (isAuthor && !blind);
  onServer(
    "dice3d",
    (message) =>
      shows(message, false) && show(foundry.dice.Roll.fromData(message.roll), game.users.get(message.thrower)),
  );
  Hooks.on(
    "createChatMessage",
    (message) => message.isContentVisible && message.rolls.forEach((roll) => show(roll, message.author)),
  );
  game.dice3d = strict("game.dice3d", {
    async showForRoll(roll, user, synchronize, users, blind) {
      if (!blind) show(roll, user);
      if (synchronize)
        await ask("relay", { event: "dice3d", roll, thrower: user.id, whisper: users?.map((to) => to.id ?? to) });
      return true;
    },
  });
  Hooks.callAll("diceSoNiceReady", game.dice3d);
}

// What the game says.

/** @import { Round, Verdict } from "./round.js" */

const BAR = 8;

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds */
export function minutes(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Only a word of the game is repeated back, so that nothing rude is.
 * @param {Round} round @param {string} word @param {Verdict} verdict */
export function verdictText(round, word, verdict) {
  const points = round.pointsOf([word]);
  return {
    good: `${word}: +${counted(points, "point")}`,
    bonus: `${word}: a bonus word`,
    short: `Too short: a word has ${round.answers.minLength} letters or more`,
    repeat: `${word}: found already`,
    astray: "That is not on this board",
    diagonal: "That needs a diagonal step; here tiles touch by their sides",
    unknown: "That is not in the word list",
  }[verdict];
}

/** @param {Round} round */
export function hintsText(round) {
  const each = round.openHints.map(({ start, length }) => `${start}… (${length} letters)`);
  return each.length ? `Hint: ${each.join(", ")}` : "";
}

/** @param {Round} round */
export function endingText(round) {
  if (!round.puzzle.words.length) return "This board has no words to find";
  if (!round.missing().length) return "You found every word!";
  return round.secondsLeft ? "Finished" : "Time is up";
}

/** Without a word, a letter or the id of the board.
 * @param {Round} round @param {string} heading */
export function sharedText(round, heading) {
  const { hints } = round.progress;
  const figures = [
    `${round.rank}: ${round.score.toLocaleString("en")} of ${counted(round.bestScore, "point")}`,
    ...(round.bonusFound.length ? [counted(round.bonusFound.length, "bonus word")] : []),
    ...(hints.length ? [counted(hints.length, "hint")] : []),
  ];
  const bars = round.byLength.map(({ name, found, all }) => {
    const filled = found === all ? BAR : Math.min(Math.ceil((BAR * found) / all), BAR - 1);
    return `${"■".repeat(filled)}${"□".repeat(BAR - filled)} ${name} letters: ${found}/${all}`;
  });
  return [heading, figures.join(", "), ...bars].join("\n");
}

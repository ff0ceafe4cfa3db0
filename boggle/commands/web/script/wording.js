// What the game says.

/** @import { Round, Verdict } from "./round.js" */
import { written } from "./answers.js";
import { counted } from "./elements.js";
import { themeResult } from "./theme.js";

const BAR = 8;

/** @param {number} seconds */
export function minutes(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Only a word of the game is repeated back, so that nothing rude is.
 * @param {Round} round @param {string} word @param {Verdict} verdict */
export function verdictText(round, word, verdict) {
  const [shown, points] = [round.shown(word), round.pointsOf([word])];
  return {
    good: `${shown}: +${counted(points, "point")}`,
    theme: `Theme word! ${shown}: +${counted(points, "point")}`,
    bonus: `${shown}: a bonus word`,
    short: `Too short: a word has ${round.answers.minLength} letters or more`,
    repeat: `${shown}: found already`,
    astray: "That is not on this board",
    diagonal: "That needs a diagonal step; here tiles touch by their sides",
    unknown: "That is not in the word list",
  }[verdict];
}

/** @param {Round} round */
function hintedStarts({ answers, openHints }) {
  return openHints.map(({ start, length }) => `${written(answers, start)}… (${length} letters)`);
}

/** @param {Round} round */
export function hintsText(round) {
  const each = hintedStarts(round);
  if (each.length > 1) return `Hints for ${each.length} words: ${each.join(", ")}`;
  return each.length ? `Hint: ${each[0]}` : "";
}

/** A new word's hint is shorter than the one before it, so it says why. @param {Round} round */
export function latestHintText(round) {
  const isNew = round.progress.hints.length > 1 && round.openHints[0]?.taken === 1;
  return `${isNew ? "New word" : "Hint"}: ${hintedStarts(round)[0]}`;
}

/** @param {Round} round */
export function reviewText({ answers }) {
  return `Choose a word to see its path${answers.hasMeanings ? " and what it means" : ""}.`;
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
  return [heading, figures.join(", "), ...themeResult(round), ...bars].join("\n");
}

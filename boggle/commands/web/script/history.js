// Keeps the open puzzle and the browser's history in step. The latest day has the page's bare
// address, so that a bookmark brings each new day; the history's state says which day that was.

/** @import { Game } from "./game.js" */
import { addressOf, linkTo, numberAt } from "./address.js";
import { openCount } from "./days.js";

/** @param {Game} game @param {"pushState" | "replaceState"} how @param {boolean} mayBeBare */
function writeAddress({ answers, number }, how, mayBeBare) {
  const address = addressOf(answers, number);
  const isBare = mayBeBare && answers.firstDay && number + 1 === openCount(answers);
  try {
    history[how]({ address, number }, "", linkTo(isBare ? "" : address));
  } catch {
    // A sandboxed frame has no address to change.
  }
}

/** @param {Game} game @param {number} number */
export function goTo(game, number) {
  if (number === game.number) return;
  game.open(number);
  writeAddress(game, "pushState", true);
}

/** The puzzle that this step of the history showed, or -1. @param {Game} game */
function shownBefore({ answers }) {
  const { address, number } = history.state ?? {};
  const isInPlace = number in answers.puzzles && addressOf(answers, number) === address;
  return isInPlace ? Number(number) : numberAt(answers, address);
}

/** @param {Game} game @param {boolean} movesOn */
function wanted(game, movesOn) {
  const { answers } = game;
  const open = openCount(answers);
  const before = shownBefore(game);
  if (location.hash) {
    const number =
      location.hash === history.state?.address ? before : numberAt(answers, location.hash);
    return number < open ? number : -1;
  }
  if (before >= 0 && before < open && (!movesOn || game.roundOf(before)?.state === "begun"))
    return before;
  if (answers.firstDay) return open - 1;
  const unfinished = answers.puzzles.findIndex((_, number) => !game.roundOf(number)?.isOver);
  return Math.max(unfinished, 0);
}

/** @param {Game} game
 * @param {boolean} movesOn To a new day, if no link names one and no round is under way. */
export function followAddress(game, movesOn) {
  const number = wanted(game, movesOn);
  if (number !== game.number || number < 0) game.open(number);
  if (number >= 0) writeAddress(game, "replaceState", !location.hash);
}

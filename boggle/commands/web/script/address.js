// What stands behind # in a link to a puzzle, and what to say when that puzzle cannot be opened.

/** @import { Answers } from "./answers.js" */
import { dateOf, dateText, dayOf, nameOf } from "./days.js";

/** @param {Answers} answers @param {number} number */
function boardAddress(answers, number) {
  return `#board-${answers.puzzles[number]?.key}`;
}

/** Its date, or in a list its board. @param {Answers} answers @param {number} number */
export function addressOf(answers, number) {
  return answers.firstDay ? `#${dayOf(answers, number)}` : boardAddress(answers, number);
}

/** The puzzle's number, or -1. Lists of release 1.1 gave out links by position.
 * @param {Answers} answers @param {string} address */
export function numberAt(answers, address) {
  return answers.puzzles.findIndex((_, number) =>
    [boardAddress(answers, number), `#${dayOf(answers, number) || number + 1}`].includes(address),
  );
}

/** @param {string} address */
export function linkTo(address) {
  return location.href.split("#")[0] + address;
}

/** @param {Answers} answers */
export function whyNoPuzzle(answers) {
  if (!location.hash) return `The first puzzle opens on ${dateText(dateOf(answers, 0))}.`;
  const number = numberAt(answers, location.hash);
  return number < 0
    ? "The puzzle in this link is not on this page."
    : `The puzzle in this link opens on ${nameOf(answers, number)}.`;
}

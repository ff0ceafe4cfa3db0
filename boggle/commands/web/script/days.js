// Which puzzle belongs to which day. Days are the player's own, and are counted in UTC, which
// has no summer time.

/** @import { Answers } from "./answers.js" */

const DAY = 86_400_000;

/** @param {Answers} answers @param {number} number */
export function dateOf({ firstDay }, number) {
  return new Date(Date.parse(firstDay ?? "") + number * DAY);
}

/** @param {Date} date @param {Intl.DateTimeFormatOptions} style */
export function dateText(date, style = { dateStyle: "medium" }) {
  return date.toLocaleDateString(undefined, { ...style, timeZone: "UTC" });
}

/** Today's number, which may be before the first puzzle or behind the last.
 * @param {Answers} answers */
export function today(answers) {
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return Math.round((midnight - dateOf(answers, 0).getTime()) / DAY);
}

/** How many puzzles, from the first, may be played. @param {Answers} answers */
export function openCount(answers) {
  const count = answers.puzzles.length;
  return answers.firstDay ? Math.max(Math.min(today(answers) + 1, count), 0) : count;
}

/** As YYYY-MM-DD; empty in a list. @param {Answers} answers @param {number} number */
export function dayOf(answers, number) {
  return answers.firstDay ? dateOf(answers, number).toISOString().slice(0, 10) : "";
}

/** @param {Answers} answers @param {number} number */
export function nameOf(answers, number) {
  return answers.firstDay ? dateText(dateOf(answers, number)) : `Puzzle ${number + 1}`;
}

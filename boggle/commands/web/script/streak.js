// The days on which a daily game was played. A site may have several games, and a game may get
// another title, other boards or another address. So it is known by its address or by its boards.

/** @import { Answers } from "./answers.js" */
import { dayOf, today } from "./days.js";
import { entryNames, readEntry, writeEntry } from "./entries.js";

const DAYS_ENTRY = "boggle-2 days ";
const LATELY = 7; // puzzles

function ownDaysName() {
  return DAYS_ENTRY + location.pathname.replace(/index\.html?$/, "");
}

/** Whether half of the boards that were played lately are on this page.
 * @param {Answers} answers @param {string[]} boards Their keys, the latest last. */
export function isSameGame({ puzzles }, boards) {
  const latest = boards.slice(-LATELY);
  const here = latest.filter((board) => puzzles.some(({ key }) => key === board));
  return here.length > 0 && 2 * here.length >= latest.length;
}

/** Each day, with the rules and the board that it was played with. */
export function playedDays() {
  return readEntry(ownDaysName());
}

/** @param {Record<string, unknown>} days */
export function addPlayedDays(days) {
  if (Object.keys(days).length) writeEntry(ownDaysName(), { ...days, ...playedDays() });
}

/** @param {Answers} answers @param {number} number */
export function markPlayed(answers, number) {
  if (!answers.firstDay) return;
  addPlayedDays({ [dayOf(answers, number)]: `${answers.rules} ${answers.puzzles[number]?.key}` });
}

/** @param {Answers} answers */
export function takeUpDaysOfOtherAddresses(answers) {
  if (!answers.firstDay) return;
  for (const address of entryNames(DAYS_ENTRY)) {
    const days = readEntry(DAYS_ENTRY + address);
    const played = Object.keys(days)
      .sort()
      .map((day) => `${days[day]}`.replace(`${answers.rules} `, ""));
    if (isSameGame(answers, played)) addPlayedDays(days);
  }
}

/** The days played in a row, up to today or yesterday. @param {Answers} answers */
export function streakOf(answers) {
  if (!answers.firstDay) return 0;
  const days = playedDays();
  /** @param {number} number */
  const played = (number) => dayOf(answers, number) in days;
  const last = played(today(answers)) ? today(answers) : today(answers) - 1;
  let length = 0;
  while (played(last - length)) length++;
  return length;
}

// Takes up what a page of release 1.1 stored, as "boggle-1 PAGE NUMBER BOARD". PAGE is a hash of
// the title, the first day and the rules; NUMBER is the day's, and empty in a list. Those entries
// stay as they are, and are read at every visit, since a tab may still have the old page.

/** @import { Answers } from "./answers.js" */
import { dayOf, today } from "./days.js";
import { entryNames, readEntry, writeEntry } from "./entries.js";
import { progressIn, progressName } from "./storage.js";
import { addPlayedDays, isSameGame } from "./streak.js";

/** The latest last. @param {string} page */
function oldRounds(page) {
  const rounds = entryNames(`boggle-1 ${page} `).map((name) => {
    const [number = "", board = ""] = name.split(" ");
    const progress = progressIn(readEntry(`boggle-1 ${page} ${name}`));
    return { isDaily: number !== "", number: Number(number) || 0, board, progress };
  });
  return rounds.sort((a, b) => a.number - b.number);
}

/** This page's own hash; or, if the title has changed, the likeliest of the others: it has these
 * boards, a clock if this page has one, and no game with other rules has taken it up.
 * @param {Answers} answers */
function oldPage(answers) {
  const pages = new Set(entryNames("boggle-1 ").map((name) => name.split(" ")[0] ?? ""));
  if (pages.has(answers.oldKey)) return answers.oldKey;
  const likely = [...pages].filter((page) => {
    const rounds = oldRounds(page);
    const boards = rounds.map(({ board }) => board);
    const hasClock = rounds.some(({ progress }) => progress.spent > 0);
    const { rules = answers.rules } = readEntry(`boggle-2 from ${page}`);
    const hasSameRules = rules === answers.rules && hasClock === (answers.seconds !== null);
    return hasSameRules && isSameGame(answers, boards);
  });
  return likely.sort((a, b) => oldRounds(b).length - oldRounds(a).length)[0];
}

/** The first guess is kept, so that a later change of the first day moves no day that was played.
 * @param {Answers} answers @param {string} page @param {number} latest The last number played. */
function oldFirstDay(answers, page, latest) {
  if (page === answers.oldKey) return answers.firstDay;
  const { firstDay } = readEntry(`boggle-2 from ${page}`);
  if (typeof firstDay === "string" && Date.parse(firstDay)) return firstDay;
  // No day can have been played before it came.
  return answers.firstDay && dayOf(answers, Math.min(today(answers) - latest, 0));
}

/** @param {Answers} answers */
export function takeUpOldProgress(answers) {
  const page = oldPage(answers);
  if (!page) return;
  const rounds = oldRounds(page);
  const firstDay = oldFirstDay(answers, page, rounds.at(-1)?.number ?? 0);
  writeEntry(`boggle-2 from ${page}`, { rules: answers.rules, firstDay });
  /** @type {Record<string, string>} */
  const days = {};
  for (const { isDaily, number, board, progress } of rounds) {
    const day = isDaily ? dayOf({ ...answers, firstDay }, number) : "";
    const name = progressName(answers, board, day);
    const newer = readEntry(name);
    const found = [...progress.found, ...progressIn(newer).found];
    writeEntry(name, progressIn({ ...progress, ...newer, found }));
    if (day && progress.found.length) days[day] = `${answers.rules} ${board}`;
  }
  addPlayedDays(days);
}

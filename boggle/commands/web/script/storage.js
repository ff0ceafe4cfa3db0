// A player's progress on each board. docs/web.md describes the entries, whose names are fixed.

/** @import { Answers } from "./answers.js" */
import { dayOf } from "./days.js";
import { entryNames, readEntry, writeEntry } from "./entries.js";

/**
 * @typedef {object} Progress
 * @property {string[]} found
 * @property {string[]} hints A word for each hint taken.
 * @property {number} spent Seconds on the clock.
 * @property {boolean} over
 */

/** @param {unknown} value @returns {string[]} */
function stringsIn(value) {
  return Array.isArray(value) ? value.filter((each) => typeof each === "string") : [];
}

/** @param {Record<string, unknown>} saved @returns {Progress} */
export function progressIn(saved) {
  return {
    found: [...new Set(stringsIn(saved.found))],
    hints: stringsIn(saved.hints),
    spent: Math.max(Number(saved.spent) || 0, 0),
    over: saved.over === true,
  };
}

/** @param {Answers} answers @param {string} board @param {string} day Empty in a list. */
export function progressName({ rules }, board, day) {
  return `boggle-2 board ${rules} ${board} ${day}`;
}

/** A board that comes again on another day is a new puzzle. But what was played on a day that no
 * longer has the board has moved with it, to the nearest of its days that has nothing yet.
 * @param {string[]} days The board's, on this page.
 * @param {string[]} played
 * @returns {Map<string, string>} For a day, the one that its progress is stored under. */
function movedDays(days, played) {
  /** @param {string} day */
  const time = (day) => Date.parse(day) || 0;
  const free = days.filter((day) => !played.includes(day));
  const moved = new Map();
  for (const from of played.filter((day) => !days.includes(day))) {
    free.sort((a, b) => Math.abs(time(a) - time(from)) - Math.abs(time(b) - time(from)));
    moved.set(free.shift(), from);
  }
  return moved;
}

/** @template T @param {[board: string, value: T][]} pairs @returns {Map<string, T[]>} */
function byBoard(pairs) {
  const groups = new Map();
  for (const [board, value] of pairs) groups.set(board, [...(groups.get(board) ?? []), value]);
  return groups;
}

export class Store {
  /** @type {string[]} Of each puzzle's entry. */
  #names = [];

  /** @param {Answers} answers */
  constructor(answers) {
    const stored = entryNames(`boggle-2 board ${answers.rules} `).map((name) => name.split(" "));
    const played = byBoard(stored.map(([board = "", day = ""]) => [board, day]));
    const boards = byBoard(answers.puzzles.map(({ key }, number) => [key, number]));
    for (const [board, numbers] of boards) {
      const days = new Set(numbers.map((number) => dayOf(answers, number)));
      const moved = movedDays([...days], played.get(board) ?? []);
      for (const number of numbers) {
        const day = dayOf(answers, number);
        this.#names[number] = progressName(answers, board, moved.get(day) ?? day);
      }
    }
  }

  /** @param {number} number */
  load(number) {
    return progressIn(readEntry(this.#names[number] ?? ""));
  }

  /** @param {number} number @param {Progress} progress */
  save(number, progress) {
    writeEntry(this.#names[number] ?? "", progress);
  }
}

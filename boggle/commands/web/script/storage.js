// A player's progress, in the browser's storage, or in memory where that is forbidden.

/** @import { Answers } from "./answers.js" */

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

export class Store {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  #answers;

  /** @param {Answers} answers */
  constructor(answers) {
    this.#answers = answers;
  }

  get fails() {
    return this.#unsaved.size > 0;
  }

  /** Players' progress is stored under these, so they must never change.
   * @param {number} number */
  keyOf(number) {
    const { key, firstDay, puzzles } = this.#answers;
    return `boggle-1 ${key} ${firstDay ? number : ""} ${puzzles[number]?.key}`;
  }

  /** @param {number} number @returns {Progress} */
  load(number) {
    const key = this.keyOf(number);
    try {
      const saved = JSON.parse(this.#unsaved.get(key) ?? localStorage.getItem(key) ?? "{}");
      return {
        found: [...new Set(stringsIn(saved.found))],
        hints: stringsIn(saved.hints),
        spent: Math.max(Number(saved.spent) || 0, 0),
        over: saved.over === true,
      };
    } catch {
      return { found: [], hints: [], spent: 0, over: false };
    }
  }

  /** @param {number} number @param {Progress} progress */
  save(number, progress) {
    const [key, text] = [this.keyOf(number), JSON.stringify(progress)];
    try {
      localStorage.setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
  }
}

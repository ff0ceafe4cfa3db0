// The rules of one puzzle's round. It knows no screen.

/** @import { Answers, Puzzle } from "./answers.js" */
/** @import { Progress } from "./storage.js" */
import { factsOf, lengthOf } from "./answers.js";
import { trace, wordOn } from "./paths.js";

/** @typedef {"good" | "bonus" | "short" | "repeat" | "astray" | "unknown"} Verdict */

export const LONG = 8; // words from this length on are counted together

export class Round {
  /** @param {Answers} answers @param {Puzzle} puzzle @param {Progress} progress */
  constructor(answers, puzzle, progress) {
    this.answers = answers;
    this.puzzle = puzzle;
    this.progress = progress;
  }

  get found() {
    return this.progress.found.filter((word) => this.puzzle.words.includes(word));
  }

  get bonusFound() {
    return this.progress.found.filter((word) => this.puzzle.bonus.includes(word));
  }

  /** @param {string[]} words */
  missing(words = this.puzzle.words) {
    return words.filter((word) => !this.progress.found.includes(word));
  }

  /** @param {string[]} words */
  pointsOf(words) {
    return words.reduce((sum, word) => sum + factsOf(this.answers, word)[0], 0);
  }

  get score() {
    return this.pointsOf(this.found) - this.answers.hintCost * this.progress.hints.length;
  }

  get bestScore() {
    return this.pointsOf(this.puzzle.words);
  }

  get rank() {
    return this.puzzle.ranks.findLast(([, least]) => least <= Math.max(this.score, 0))?.[0] ?? "";
  }

  get nextRank() {
    return this.puzzle.ranks.find(([, least]) => least > Math.max(this.score, 0));
  }

  get secondsLeft() {
    return Math.max((this.answers.seconds ?? Infinity) - this.progress.spent, 0);
  }

  get isOver() {
    return this.progress.over || !this.secondsLeft || !this.missing().length;
  }

  /** For each length that the board has, rising. */
  get byLength() {
    /** @param {string} word */
    const group = (word) => Math.min(lengthOf(word), LONG);
    const lengths = [...new Set(this.puzzle.words.map(group))].sort();
    return lengths.map((length) => ({
      name: length === LONG ? `${LONG}+` : `${length}`,
      found: this.found.filter((word) => group(word) === length).length,
      all: this.puzzle.words.filter((word) => group(word) === length).length,
    }));
  }

  /** @param {string} word @returns {Verdict} */
  guess(word) {
    const { puzzle, progress } = this;
    if (lengthOf(word) < this.answers.minLength) return "short";
    if (progress.found.includes(word)) return "repeat";
    if (!puzzle.words.includes(word) && !puzzle.bonus.includes(word))
      return wordOn(puzzle, trace(puzzle, word)) === word ? "unknown" : "astray";
    progress.found.push(word);
    return puzzle.words.includes(word) ? "good" : "bonus";
  }

  /** @param {string} word */
  #hintsOn(word) {
    return this.progress.hints.filter((each) => each === word).length;
  }

  /** Gives one more letter of the best missing word that has one to give. False if none has. */
  takeHint() {
    const lengthsOf = (/** @type {string} */ word) => factsOf(this.answers, word)[2];
    const word = this.missing().find((each) => this.#hintsOn(each) < lengthsOf(each).length);
    if (word) this.progress.hints.push(word);
    return word !== undefined;
  }

  /** Of the words that are still missing, the latest first. */
  get openHints() {
    return this.missing([...new Set(this.progress.hints.toReversed())]).map((word) => {
      const shown = factsOf(this.answers, word)[2][this.#hintsOn(word) - 1] ?? 0;
      return { start: [...word].slice(0, shown).join(""), length: lengthOf(word) };
    });
  }
}

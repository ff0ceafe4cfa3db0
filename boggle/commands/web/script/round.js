// The rules of one puzzle's round. It knows no screen.

/** @import { Answers, Puzzle } from "./answers.js" */
/** @import { Progress } from "./storage.js" */
import { factsOf, lengthOf, written } from "./answers.js";
import { trace } from "./paths.js";

/** @typedef {"good" | "theme" | "bonus" | "short" | "repeat" | "astray" | "diagonal" | "unknown"} Verdict */

const LONG = 8; // words from this length on are counted together

export class Round {
  /** @type {Map<string, number>} Each word's place in the puzzle's points and paths. */
  #places;

  /** @param {Answers} answers @param {Puzzle} puzzle @param {Progress} progress */
  constructor(answers, puzzle, progress) {
    this.answers = answers;
    this.puzzle = puzzle;
    this.progress = progress;
    this.#places = new Map([...puzzle.words, ...puzzle.bonus].map((word, at) => [word, at]));
  }

  get found() {
    return this.progress.found.filter((word) => this.puzzle.words.includes(word));
  }

  get bonusFound() {
    return this.progress.found.filter((word) => this.puzzle.bonus.includes(word));
  }

  get theme() {
    return this.puzzle.words.slice(0, this.puzzle.theme.length);
  }

  get themeFound() {
    return this.theme.filter((word) => this.progress.found.includes(word));
  }

  /** A theme word is as its list has it, such as "New York". @param {string} word */
  shown(word) {
    return this.puzzle.theme[this.theme.indexOf(word)] ?? written(this.answers, word);
  }

  /** @param {string[]} words */
  missing(words = this.puzzle.words) {
    return words.filter((word) => !this.progress.found.includes(word));
  }

  /** @param {string[]} words */
  pointsOf(words) {
    const { points } = this.puzzle;
    return words.reduce((sum, word) => sum + (points[this.#places.get(word) ?? -1] ?? 0), 0);
  }

  /** @param {string} word */
  bestPath(word) {
    return this.puzzle.paths[this.#places.get(word) ?? -1] ?? trace(this.puzzle, word).path;
  }

  /** Tiles such as c?t or h(e/o)ld give the first of their words that is still missing.
   * @param {string} text */
  meantBy(text) {
    if (!/[?(]/.test(text) || !trace(this.puzzle, text).isWhole) return text;
    const pattern = new RegExp(`^${text.replaceAll("?", ".").replaceAll("/", "|")}$`, "u");
    const words = [...this.#places.keys()].filter((word) => pattern.test(word));
    return this.missing(words)[0] ?? words[0] ?? text;
  }

  get score() {
    return this.pointsOf(this.found) - this.puzzle.hintCost * this.progress.hints.length;
  }

  get bestScore() {
    return this.pointsOf(this.puzzle.words);
  }

  get rank() {
    return this.puzzle.ranks.findLast(([, least]) => least <= Math.max(this.score, 0))?.[0] ?? "";
  }

  /** None if the hints have cost so much that the missing words cannot earn it. */
  get nextRank() {
    const most = this.score + this.pointsOf(this.missing());
    return this.puzzle.ranks.find(([, least]) => least > Math.max(this.score, 0) && least <= most);
  }

  get secondsLeft() {
    return Math.max((this.answers.seconds ?? Infinity) - this.progress.spent, 0);
  }

  get isOver() {
    return this.progress.over || !this.secondsLeft || !this.missing().length;
  }

  /** "blank" has ended without a word, and may be tried again. */
  get state() {
    const { found, hints, spent } = this.progress;
    if (this.isOver) return found.length || !this.puzzle.words.length ? "done" : "blank";
    return found.length || hints.length || spent ? "begun" : "new";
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
    if (!this.#places.has(word)) {
      if (lengthOf(word) < this.answers.minLength) return "short";
      if (trace(puzzle, word).isWhole) return "unknown";
      return trace({ ...puzzle, neighbours: "all" }, word).isWhole ? "diagonal" : "astray";
    }
    if (progress.found.includes(word)) return "repeat";
    progress.found.push(word);
    if (this.theme.includes(word)) return "theme";
    return puzzle.words.includes(word) ? "good" : "bonus";
  }

  /** @param {string} word */
  #hintsOn(word) {
    return this.progress.hints.filter((each) => each === word).length;
  }

  /** Gives one more letter of the best missing word that has one to give. False if none has. */
  takeHint() {
    const lengthsOf = (/** @type {string} */ word) => factsOf(this.answers, word)[1];
    const word = this.missing().find((each) => this.#hintsOn(each) < lengthsOf(each).length);
    if (word) this.progress.hints.push(word);
    return word !== undefined;
  }

  /** Of the words that are still missing, and still in the word list; the latest first. */
  get openHints() {
    const hinted = this.progress.hints.filter((word) => this.puzzle.words.includes(word));
    return this.missing([...new Set(hinted.toReversed())]).map((word) => {
      const taken = this.#hintsOn(word);
      const shown = factsOf(this.answers, word)[1][taken - 1] ?? 0;
      return { start: [...word].slice(0, shown).join(""), length: lengthOf(word), taken };
    });
  }
}

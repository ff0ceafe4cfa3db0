// What answers.py worked out, and the spelling that typed words are compared in.

import { unpacked } from "./elements.js";

/**
 * @typedef {object} Tile
 * @property {string[]} spellings None if it is blocked; "?" is any one letter.
 * @property {"any" | "start" | "end"} place Where in a word it may stand.
 * @property {string} label
 * @property {number | null} value
 * @property {string[]} bonuses Such as "3l" and "2w".
 */

/**
 * @typedef {object} Puzzle
 * @property {string} key
 * @property {string} name The board's id, or nothing.
 * @property {number} columns
 * @property {"all" | "sides"} neighbours
 * @property {Tile[]} tiles
 * @property {string} values
 * @property {string[]} words Those to find, in the order that hints offer them.
 * @property {string[]} bonus
 * @property {string[]} theme The first so many of the words are theme words; here, as written.
 * @property {number[]} points For each of the words. A bonus word gives none.
 * @property {number[][]} paths The best of each word, then of each bonus word; none on plain tiles.
 * @property {number} hintCost
 * @property {[string, number][]} ranks Each with its score, rising from 0.
 */

/** @typedef {[meaning: string, hintLengths: number[]]} Facts */

/**
 * @typedef {object} Answers
 * @property {string} rules A hash of those that progress depends on.
 * @property {string} oldKey What release 1.1 stored this page's progress under.
 * @property {string | null} firstDay
 * @property {number | null} seconds
 * @property {number} minLength
 * @property {string} moves
 * @property {string} tileRules
 * @property {[lengths: string, points: string][]} points
 * @property {boolean} hasMeanings
 * @property {string} vocabulary
 * @property {boolean} turkish
 * @property {Record<string, string>} spell The letters that a letter or sign is played as.
 * @property {Record<string, string> | null} unaccented Null unless accents are folded.
 * @property {Puzzle[]} puzzles
 * @property {Map<string, Facts>} facts
 */

/** @param {string} packed @returns {Promise<Answers>} */
export async function unpack(packed) {
  const answers = await unpacked(packed);
  return { ...answers, facts: new Map(answers.facts) };
}

/** @param {Answers} answers @param {string} word @returns {Facts} */
export function factsOf(answers, word) {
  return answers.facts.get(word) ?? ["", []];
}

/** As Spelling.fold does in Python. @param {Answers} answers @param {string} typed */
export function spelled({ turkish, spell, unaccented }, typed) {
  const capitals = typed.trim().normalize("NFC");
  const paired = (turkish ? capitals.replaceAll("I", "ı") : capitals).replaceAll("İ", "i");
  const lower = paired.toLowerCase().replaceAll("ς", "σ").normalize("NFC");
  const letters = lower.replace(/[ĳǄ-ǌǱ-ǳﬀ-ﬆ]/g, (pair) => pair.normalize("NFKC"));
  const plain = letters.replace(/./gsu, (letter) =>
    unaccented && !(letter in spell) ? withoutAccents(letter, unaccented) : letter,
  );
  return plain.replace(/./gsu, (letter) => spell[letter] ?? letter);
}

/** @param {string} letter @param {Record<string, string>} unaccented */
function withoutAccents(letter, unaccented) {
  const plain = letter.normalize("NFKD").replace(/\p{M}/gu, "");
  return [...plain].map((each) => unaccented[each] ?? each).join("");
}

/** Capitals often go without accents, so DEGREEE reads rightly where degreee does not.
 * @param {Answers} answers @param {string} word */
export function written({ turkish, unaccented }, word) {
  return unaccented ? word.toLocaleUpperCase(turkish ? "tr" : "en") : word;
}

/** @param {string} word */
export function lengthOf(word) {
  return [...word].length;
}

/**
 * @typedef {object} WordList
 * @property {string} packed Front-coded.
 * @property {number} size Its bytes, unpacked.
 * @property {Record<string, string>} folds The characters that are not played as their lower case.
 */

/**
 * @typedef {object} GameRules
 * @property {string} name
 * @property {number} list Its place in `lists`.
 * @property {number} standings Its place in `standings`.
 * @property {boolean} hasBonusWords
 * @property {number} minLength
 * @property {string} q What a typed Q spells, as in "q|qu".
 * @property {number[]} rules A Game of binding.c.
 */

/**
 * @typedef {object} Data
 * @property {string} wasm In base 64.
 * @property {WordList[]} lists
 * @property {string[]} standings A digit for each word; or none, if every word counts.
 * @property {GameRules[]} games
 * @property {{side: number, choices: number, letters: number, value: number}} limits
 * @property {string[]} refusals By the Outcome of boggle.h.
 */

/** @type {Data} */
export const DATA = JSON.parse("module.py puts the data here");

// What page.py says of the games and the words.

import { byId } from "../../web/script/elements.js";

/**
 * @typedef {object} Rules
 * @property {string} name In the module, and in links.
 * @property {string} title
 * @property {[rows: number, columns: number]} size
 * @property {string[]} q The spellings of a typed Q.
 * @property {Record<string, number>} values Of letters, and perhaps of qu.
 */

/** @type {{games: [Rules, ...Rules[]], locale: string, mostSide: number}} */
export const SETUP = JSON.parse(byId("setup").textContent ?? "");

/** @param {Rules} game */
export function hasValues(game) {
  return Object.keys(game.values).length > 0;
}

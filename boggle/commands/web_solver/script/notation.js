// Tiles and boards as text, in the notation of docs/boards.md.

/** @import { Rules } from "./setup.js" */
/** @import { Face } from "../../web/script/tray.js" */
import { placed, ROW_END, readParts, spellingsIn, writeParts } from "../module/grammar.js";
import { hasValues, SETUP } from "./setup.js";

/** @typedef {import("../module/grammar.js").Parts} Tile */
/** @typedef {Tile | null} Cell Null until it is typed. */

/** @type {Tile} */
export const BLOCKED = { spellings: [], place: "any", value: null, bonuses: [] };

const TOKEN = /\([^()]*\)|[^\s,/]/gu;
const SPACES = /[\s,]+/;

/** @param {string} written Such as a, th, (e|o:2w) or RE-. @returns {Cell} */
export function readTile(written) {
  if (written === "_") return null;
  if (written === ".") return BLOCKED;
  try {
    return readParts(written, (letters) => letters.toLocaleLowerCase(SETUP.locale).normalize());
  } catch {
    throw new Error(`“${written.slice(0, 20)}” is not a tile.`); // a phone has no room for more
  }
}

/** Of tiles with nothing between them that matters. @param {string} text */
export function tokensIn(text) {
  return [...(text.normalize().match(TOKEN) ?? [])];
}

/** @param {string} text */
function readRun(text) {
  return tokensIn(text).map(readTile);
}

/** @param {string} text */
function readRow(text) {
  const parts = text.trim().split(SPACES).filter(Boolean);
  return parts.length > 1 ? parts.map(readTile) : readRun(text);
}

/** Rows end at line ends, or else at slashes, or else at spaces. Other text is one row.
 * @param {string} pasted @returns {Cell[][]} */
export function readRows(pasted) {
  const text = pasted.trim();
  const end = [/[\r\n]+/, ROW_END].find((each) => each.test(text));
  const rows = end ? text.split(end).map(readRow) : [];
  if (end) return rows.filter((row) => row.length);
  const parts = text.split(SPACES);
  const letters = parts.filter((part) => part.length === 1);
  if (2 * letters.length > parts.length) return [readRow(text)];
  const runs = parts.map(readRun);
  return runs.every((run) => run.length === runs[0]?.length) ? runs : [runs.flat()];
}

/** @param {Rules} game @param {Cell} tile */
export function tokenOf(game, tile) {
  if (!tile?.spellings.length) return tile ? "." : "_";
  const token = writeParts(tile, game.q);
  return tile.spellings.join() === "Q" && token === `(${game.q.join("|")})` ? "q" : token;
}

/** As value_shown does in Python. @param {Rules} game @param {string[]} spellings */
function worth(game, [letters = "?", ...others]) {
  if (!hasValues(game) || letters === "?" || others.length) return null;
  const parts = letters.match("qu" in game.values ? /qu|./gu : /./gu) ?? [];
  return parts.map((part) => game.values[part] ?? 0).reduce((sum, value) => sum + value, 0);
}

/** @param {string} letters */
function capitalised(letters) {
  return letters.replace(/^[^ß]/u, (first) => first.toLocaleUpperCase(SETUP.locale));
}

/** @param {Rules} game @param {Cell} tile @returns {Face} */
export function faceOf(game, tile) {
  if (!tile) return { label: "", value: null, bonuses: [], isEmpty: true };
  const spellings = spellingsIn(tile, game.q);
  const label = placed(tile, spellings.map(capitalised).join("/"));
  return { label, value: tile.value ?? worth(game, spellings), bonuses: tile.bonuses };
}

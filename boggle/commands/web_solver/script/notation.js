// Tiles and boards as text, in the notation of docs/boards.md.

/** @import { Rules } from "./setup.js" */
/** @import { Face } from "../../web/script/tray.js" */
import { hasValues, SETUP } from "./setup.js";

/**
 * @typedef {object} Tile
 * @property {string[]} spellings None if it is blocked. "Q" is what the game takes a typed Q for.
 * @property {string} place "start" or "end" of a word, or "any".
 * @property {number | null} value
 * @property {string[]} bonuses
 */
/** @typedef {Tile | null} Cell Null until it is typed. */

/** @type {Tile} */
export const BLOCKED = { spellings: [], place: "any", value: null, bonuses: [] };

const MARKED = /^(-?)(\?|\p{L}+(?:[|/]\p{L}+)*)(-?)(?:=(\d{1,9}))?((?::[234dt][lw])*)$/u;
const TOKEN = /\([^()]*\)|[^\s,/]/gu;
const ROW_END = /\/(?![^()]*\))/;
const SPACES = /[\s,]+/;

/** @param {string} written Such as a, th, (e|o:2w) or RE-. @returns {Cell} */
export function readTile(written) {
  const token = written.toLocaleLowerCase(SETUP.locale).normalize().replaceAll("*", "?");
  if (token === "_") return null;
  if (token === ".") return BLOCKED;
  const inner = token.replace(/^\((.*)\)$/, "$1");
  const [, before, letters, after, value, marks = ""] = MARKED.exec(inner) ?? [];
  const bonuses = marks.replaceAll("d", "2").replaceAll("t", "3").split(":").slice(1);
  const kinds = new Set(bonuses.map((bonus) => bonus[1]));
  if (!letters || (before && after) || kinds.size < bonuses.length)
    throw new Error(`“${written.slice(0, 20)}” is not a tile.`);
  const choices = letters.split(/[|/]/);
  const isBare = inner === token && !choices.includes("qu");
  return {
    spellings: choices.map((each) => (isBare && each === "q" ? "Q" : each)),
    place: before ? "end" : after ? "start" : "any",
    value: value ? Number(value) : null,
    bonuses,
  };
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

/** @param {Rules} game @param {Tile} tile */
export function spellingsIn(game, tile) {
  return [...new Set(tile.spellings.flatMap((each) => (each === "Q" ? game.q : each)))];
}

/** @param {Tile} tile @param {string} letters */
function placed({ place }, letters) {
  return `${place === "end" ? "-" : ""}${letters}${place === "start" ? "-" : ""}`;
}

/** @param {Rules} game @param {Cell} tile */
export function tokenOf(game, tile) {
  if (!tile?.spellings.length) return tile ? "." : "_";
  const value = tile.value === null ? "" : `=${tile.value}`;
  const text = [placed(tile, spellingsIn(game, tile).join("|")) + value, ...tile.bonuses].join(":");
  if (tile.spellings.join() === "Q" && text === game.q.join("|")) return "q";
  return /^[^q]$/u.test(text) ? text : `(${text})`;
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
  const spellings = spellingsIn(game, tile);
  const label = placed(tile, spellings.map(capitalised).join("/"));
  return { label, value: tile.value ?? worth(game, spellings), bonuses: tile.bonuses };
}

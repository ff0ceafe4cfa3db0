// How a tile is written, as in boggle/rules/tiles.py. The module and the solver page both read by it.

/**
 * @typedef {object} Parts
 * @property {string[]} spellings None if it is blocked. "Q" is what the game takes a typed Q for.
 * @property {string} place "start" or "end" of a word, or "any".
 * @property {number | null} value
 * @property {string[]} bonuses The letter's first.
 */

export const ROW_END = /\/(?![^()]{0,600}\))/;
const MARKED = /^(-?)([^-=:]+)(-?)(?:=(\d{1,9}))?((?::\w+)*)$/;
const HOW_TO_WRITE =
  "write a letter, (th), . for a block, ? for any letter, (e|o) for either, (re-) or (-ing) for " +
  "a word's start or end, (h:3w) for a bonus, or (la=9) for a value";

/** @param {string} token @param {string} why */
export function noTile(token, why) {
  return new Error(`${JSON.stringify(token.slice(0, 40))} is not a tile; ${why}`);
}

/** @param {string} token @param {string} written Such as ":tw:dl", which gives 2l and 3w. */
function bonusesIn(token, written) {
  const all = written.toLowerCase().replaceAll("d", "2").replaceAll("t", "3").split(":").slice(1);
  const ordered = [/^[234]l$/, /^[234]w$/].flatMap((kind) => all.find((b) => kind.test(b)) ?? []);
  if (ordered.length === all.length) return ordered;
  const why = "it may have one letter bonus (2l, 3l, 4l) and one word bonus (2w, 3w, 4w)";
  throw noTile(token, `${why}, as in (e:2l:3w)`);
}

/** @param {string} token Such as a, Qu, E/O, RE- or (e|o:2w).
 * @param {(letters: string) => string} fold @returns {Parts} */
export function readParts(token, fold) {
  const inner = token.replace(/^\((.*)\)$/, "$1");
  const match = MARKED.exec(inner.replaceAll("*", "?"));
  const [, before, letters = "", after, value, marks = ""] = match ?? [];
  const choices = [...new Set(letters.split(/[|/]/).map(fold))];
  if (choices.join() !== "?" && !choices.every((each) => /^\p{L}+$/u.test(each))) {
    throw noTile(token, HOW_TO_WRITE);
  }
  if (before && after) {
    throw noTile(token, "write (re-) for a word's start or (-ing) for its end, but not both");
  }
  const hasTypedQ = inner === token && !choices.includes("qu");
  return {
    spellings: choices.map((each) => (hasTypedQ && each === "q" ? "Q" : each)),
    place: before ? "end" : after ? "start" : "any",
    value: value ? Number(value) : null,
    bonuses: bonusesIn(token, marks),
  };
}

/** @param {Parts} tile @param {string[]} typedQ The spellings of a typed Q. */
export function spellingsIn(tile, typedQ) {
  return [...new Set(tile.spellings.flatMap((each) => (each === "Q" ? typedQ : each)))];
}

/** @param {Parts} tile @param {string} letters */
export function placed({ place }, letters) {
  return `${place === "end" ? "-" : ""}${letters}${place === "start" ? "-" : ""}`;
}

/** In parentheses, unless it is one character other than q.
 * @param {Parts} tile @param {string[]} typedQ */
export function writeParts(tile, typedQ) {
  const value = tile.value === null ? "" : `=${tile.value}`;
  const letters = placed(tile, spellingsIn(tile, typedQ).join("|"));
  const text = [letters + value, ...tile.bonuses].join(":");
  return /^[^q]$/u.test(text) ? text : `(${text})`;
}

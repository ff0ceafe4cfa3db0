// Reads a tile as boggle/rules/tiles.py does, into the codes of boggle/columns/boards.py.
import { DATA } from "./data.js";

/** @typedef {{token: string, codes: number[]}} Tile The token is canonical. */

const JOINED = 1 << 30;
const MOST_REMEMBERED = 4096;
const MARKED = /^(-?)([^-=:]+)(-?)(?:=(\d{1,9}))?((?::\w+)*)$/;
const HOW_TO_WRITE =
  "write a letter, (th), . for a block, ? for any letter, (e|o) for either, (re-) or (-ing) for " +
  "a word's start or end, (h:3w) for a bonus, or (la=9) for a value";

/** @param {string} token @param {string} why */
function noTile(token, why) {
  return new Error(`${JSON.stringify(token.slice(0, 40))} is not a tile; ${why}`);
}

/** @param {string} token Canonical. @returns {Tile} */
function tileOf(token) {
  const text = token.length > 1 ? token.replace(/[()]/g, "").replaceAll("q", "Q") : token;
  const codes = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  return { token, codes: codes.map((code, at) => (at + 1 < codes.length ? code | JOINED : code)) };
}

/** @param {string} token @param {string} written Such as ":tw:dl", which gives ":2l:3w". */
function canonicalBonuses(token, written) {
  const bonuses = written.split(":").slice(1);
  const known = bonuses.map((each) => DATA.bonuses[`:${each}`] ?? "");
  const ordered = ["l", "w"].flatMap((kind) => known.find((each) => each.endsWith(kind)) ?? []);
  if (ordered.length === bonuses.length) return ordered.join("");
  const why = "it may have one letter bonus (2l, 3l, 4l) and one word bonus (2w, 3w, 4w)";
  throw noTile(token, `${why}, as in (e:2l:3w)`);
}

/** How one game reads what people type. */
export class Spelling {
  /** @type {Map<string, Tile>} */
  #remembered = new Map();
  /** @type {(Tile | undefined)[]} Those met so far that are one ASCII character, by its code. */
  plainTiles = new Array(128);
  #folds;
  #typedQ;

  /** @param {Record<string, string>} folds @param {string} typedQ Its spellings: "q|qu". */
  constructor(folds, typedQ) {
    this.#folds = folds;
    this.#typedQ = typedQ.split("|");
  }

  /** A word, as the dictionary would have it. @param {string} text */
  fold(text) {
    const letters = Array.from(text.normalize(), (each) => this.#folds[each] ?? each.toLowerCase());
    return letters.join("").normalize();
  }

  /** @param {string} token Such as "a", "Qu", "E/O" or "(e|o:2w)". */
  tile(token) {
    let tile = this.#remembered.get(token);
    if (tile) return tile;
    tile = tileOf(this.#canonical(token));
    if (this.#remembered.size < MOST_REMEMBERED) this.#remembered.set(token, tile);
    if (/^[!-~]$/.test(token)) this.plainTiles[token.charCodeAt(0)] = tile;
    return tile;
  }

  /** @param {string} token @param {string} letters @param {boolean} isEnclosed */
  #spellings(token, letters, isEnclosed) {
    const written = letters.split(/[|/]/).map((each) => this.fold(each) || each.toLowerCase());
    const hasTypedQ = !isEnclosed && !written.includes("qu");
    const meant = written.flatMap((each) => (hasTypedQ && each === "q" ? this.#typedQ : each));
    const spellings = [...new Set(meant)];
    if (spellings.join() !== "?" && !spellings.every((each) => /^\p{L}+$/u.test(each))) {
      throw noTile(token, HOW_TO_WRITE);
    }
    const { choices, letters: longest } = DATA.limits;
    if (spellings.length > choices || spellings.some((each) => [...each].length > longest)) {
      throw noTile(token, `the limit is ${choices} spellings of ${longest} letters`);
    }
    return spellings.join("|");
  }

  /** @param {string} token */
  #canonical(token) {
    if (["", ".", "_"].includes(token)) return ".";
    const isEnclosed = token.startsWith("(") && token.endsWith(")");
    const match = MARKED.exec((isEnclosed ? token.slice(1, -1) : token).replaceAll("*", "?"));
    if (!match) throw noTile(token, HOW_TO_WRITE);
    const [, before, letters = "", after, value, bonuses = ""] = match;
    const spellings = this.#spellings(token, letters, isEnclosed);
    if (before && after) {
      throw noTile(token, "write (re-) for a word's start or (-ing) for its end, but not both");
    }
    if (Number(value) > DATA.limits.value) {
      throw noTile(token, `the limit of its value is ${DATA.limits.value.toLocaleString("en")}`);
    }
    const worth = value ? `=${Number(value)}` : "";
    const text =
      before + spellings + after + worth + canonicalBonuses(token, bonuses.toLowerCase());
    if (text === "qu" && this.#typedQ.join() === "qu") return "q";
    return [...text].length === 1 && text !== "q" ? text : `(${text})`;
  }
}

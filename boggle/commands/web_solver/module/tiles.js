// Reads a game's tiles into the codes of boggle/columns/boards.py.
import { DATA } from "./data.js";
import { noTile, readParts, spellingsIn, writeParts } from "./grammar.js";

/** @typedef {{token: string, codes: number[]}} Tile The token is canonical. */

const JOINED = 1 << 30;
const MOST_REMEMBERED = 4096;

/** @param {string} token Canonical. @returns {Tile} */
function tileOf(token) {
  const text = token.length > 1 ? token.replace(/[()]/g, "").replaceAll("q", "Q") : token;
  const codes = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  return { token, codes: codes.map((code, at) => (at + 1 < codes.length ? code | JOINED : code)) };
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

  /** @param {string} token */
  #canonical(token) {
    if (["", ".", "_"].includes(token)) return ".";
    const tile = readParts(token, (letters) => this.fold(letters) || letters.toLowerCase());
    const spellings = spellingsIn(tile, this.#typedQ);
    const { choices, letters: longest, value: most } = DATA.limits;
    if (spellings.length > choices || spellings.some((each) => [...each].length > longest)) {
      throw noTile(token, `the limit is ${choices} spellings of ${longest} letters`);
    }
    if (Number(tile.value) > most) {
      throw noTile(token, `the limit of its value is ${most.toLocaleString("en")}`);
    }
    const text = writeParts(tile, this.#typedQ);
    return text === "(qu)" && this.#typedQ.join() === "qu" ? "q" : text;
  }
}

// Calls boggle/native/wasm/binding.c.
import { DATA } from "./data.js";
/** @import { Grid } from "./board.js" */
/** @import { GameRules, WordList } from "./data.js" */

/**
 * @typedef {"_initialize" | "reserve" | "release" | "open_words" | "has_word" | "spell" |
 *   "slots" | "open_game" | "results" | "solve"} Call
 * @typedef {Record<Call, (...numbers: number[]) => number> & {memory: WebAssembly.Memory}} Binding
 */

// boggle.h has the same numbers.
export const WANT = { words: 1, paths: 2, bonus: 32, points: 64 };
export const COLUMN = { scores: 0, words: 6, pathStarts: 7, places: 8, bonus: 10, points: 11 };
const BUFFER_FIELDS = 4;
const NO_MEMORY = "there is not enough memory to solve this board with these words";

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Binding} */
let binding;
let withCodes = false;
let integers = new Uint32Array(0);
let scratch = { address: 0, size: 0 };

function compile() {
  const text = atob(DATA.wasm);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}

/**
 * Every Lexicon and Engine so far ends here, and their memory is let go.
 * @param {boolean} forManyBoards Lexicons then take longer to make, and boards less long to solve.
 */
export function startAfresh(forManyBoards) {
  compiled ??= compile();
  binding = /** @type {Binding} */ (new WebAssembly.Instance(compiled).exports);
  binding._initialize();
  withCodes = forManyBoards;
  integers = new Uint32Array(0);
  scratch = { address: 0, size: 0 };
}

/** A view is emptied whenever the memory grows, so none is kept across a call. */
function memory() {
  if (!integers.length) integers = new Uint32Array(binding.memory.buffer);
  return integers;
}

/** @param {number} address */
function checked(address) {
  if (!address) throw new Error(NO_MEMORY);
  return address >>> 0;
}

/** Memory for the arguments of the next call. @param {number} size */
function scratchOf(size) {
  if (size >= scratch.size) {
    const address = checked(binding.reserve(size + 1));
    binding.release(scratch.address);
    scratch = { address, size: size + 1 };
  }
  return scratch.address;
}

/** @param {string} text @returns {[address: number, size: number]} */
function asArgument(text) {
  const bytes = new TextEncoder().encode(text);
  const address = scratchOf(bytes.length);
  new Uint8Array(binding.memory.buffer).set(bytes, address);
  return [address, bytes.length];
}

/** One of the last board's results, as 32-bit numbers. @param {number} which Its COLUMN. */
export function column(which) {
  const buffer = binding.results() / 4 + which * BUFFER_FIELDS;
  const all = memory();
  const start = (all[buffer] ?? 0) >>> 2;
  /** @type {number[]} */
  const numbers = new Array(((all[buffer + 1] ?? 0) + 3) >>> 2);
  for (let at = 0; at < numbers.length; at++) numbers[at] = all[start + at] ?? 0;
  return numbers;
}

/** A word list and its table, which games share. */
export class Lexicon {
  /** @type {string[]} By number, as they are met. */
  #words;
  #decoder = new TextDecoder();

  /** @param {WordList} list */
  constructor({ packed, size }) {
    this.address = checked(binding.open_words(...asArgument(packed), size, Number(withCodes)));
    this.#words = new Array(binding.slots(this.address));
  }

  /** @param {string} word */
  has(word) {
    return Boolean(binding.has_word(this.address, ...asArgument(word)));
  }

  /** @param {number[]} numbers */
  spell(numbers) {
    return numbers.map((number) => this.#words[number] ?? this.#learn(number));
  }

  /** @param {number} number */
  #learn(number) {
    const span = binding.spell(this.address, number) / 4;
    const bytes = new Uint8Array(memory().buffer, memory()[span], memory()[span + 1]);
    const word = this.#decoder.decode(bytes);
    this.#words[number] = word;
    return word;
  }
}

/** The C's solver for one game. */
export class Engine {
  #address;

  /** @param {Lexicon} lexicon @param {GameRules} game */
  constructor(lexicon, game) {
    const rules = checked(binding.reserve(4 * game.rules.length));
    memory().set(game.rules, rules / 4);
    const digits = DATA.standings[game.standings];
    const standings = digits ? asArgument(digits)[0] : 0;
    this.#address = checked(binding.open_game(lexicon.address, rules, standings));
  }

  /** Leaves the results for `column`. @param {Grid} grid @param {number} wants */
  solve({ tiles, rows, columns }, wants) {
    let count = 0;
    for (const tile of tiles) count += tile.codes.length;
    const address = scratchOf(4 * count);
    const cells = memory();
    let at = address >>> 2;
    for (const { codes } of tiles) {
      for (let code = 0; code < codes.length; code++) cells[at++] = codes[code] ?? 0;
    }
    const outcome = binding.solve(this.#address, address, count, rows, columns, wants);
    if (outcome) throw new Error(DATA.refusals[outcome] ?? NO_MEMORY);
  }
}

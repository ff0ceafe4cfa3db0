import { canonical, readBoard } from "./board.js";
import { DATA } from "./data.js";
import { COLUMN, column, Engine, Lexicon, startAfresh, WANT } from "./engine.js";
import { Spelling } from "./tiles.js";
/** @import { GameRules, WordList } from "./data.js" */

/**
 * A canonical string, "pers/late"; or rows, ["pers", "late"]; or rows of tiles, [["Qu", "i"], ...].
 * @typedef {string | readonly (string | readonly string[])[]} Board
 */

/**
 * @typedef {object} Solution
 * @property {string} board In its canonical form.
 * @property {number} score
 * @property {number} word_count
 * @property {string[]} words Sorted.
 * @property {number[]} points Of each of `words`.
 * @property {string[]} [bonus_words] Those outside the vocabulary, if the game has one.
 * @property {Paths} [paths]
 */

/** @typedef {Record<string, [row: number, column: number][]>} Paths Each word's best path. */
/** @typedef {{rules: GameRules, lexicon: Lexicon, engine: Engine, spelling: Spelling}} OpenGame */

const GAMES = DATA.games.map((game) => game.name);

// The first answer comes soonest without the quick walk's table, which pays only after about so
// many boards. Most pages never see them.
const BOARDS_BEFORE_TABLE = 1000;
let boards = 0;
/** @type {Lexicon[]} */
let lexicons = [];
/** @type {OpenGame[]} */
let openGames = [];

/** @param {{game?: string} | undefined} options @param {boolean} solves Is a board to be solved? */
function gameFor(options, solves) {
  for (const key in options) {
    if (key === "paths" || key === "game") continue;
    const how = "solve takes { paths: true }, and boggle web-solver sets the words and the rules";
    throw new Error(`there is no option "${key}"; ${how}`);
  }
  const name = options?.game;
  if (!openGames.length || (solves && boards === BOARDS_BEFORE_TABLE)) {
    startAfresh(boards >= BOARDS_BEFORE_TABLE);
    [lexicons, openGames] = [[], []];
  }
  if (solves) boards++;
  const place = name === undefined ? 0 : GAMES.indexOf(name);
  const rules = DATA.games[place];
  if (!rules) throw new Error(`there is no game "${name}" here; give one of ${GAMES.join(", ")}`);
  openGames[place] ??= openGame(rules);
  return openGames[place];
}

/** @param {GameRules} rules @returns {OpenGame} */
function openGame(rules) {
  const list = /** @type {WordList} */ (DATA.lists[rules.list]);
  const lexicon = lexicons[rules.list] ?? new Lexicon(list);
  lexicons[rules.list] = lexicon;
  const spelling = new Spelling(list.folds, rules.q);
  return { rules, lexicon, spelling, engine: new Engine(lexicon, rules) };
}

function lastScore() {
  const [low = 0, high = 0] = column(COLUMN.scores);
  return low + high * 2 ** 32;
}

/** @param {string[]} words @returns {Paths} */
function lastPaths(words) {
  const starts = column(COLUMN.pathStarts);
  const places = new Uint16Array(Uint32Array.from(column(COLUMN.places)).buffer);
  return Object.fromEntries(
    words.map((word, at) => {
      const path = places.subarray(starts[at], starts[at + 1]);
      return [word, Array.from(path, (place) => [place & 255, place >> 8])];
    }),
  );
}

/**
 * Finds a board's words. A bad board throws an Error that says why.
 * @template {boolean} [WithPaths=false]
 * @param {Board} board
 * @param {{paths?: WithPaths, game?: string}} [options]
 * @returns {WithPaths extends true ? Solution & {paths: Paths} : Solution}
 */
export function solve(board, options) {
  const { rules, lexicon, spelling, engine } = gameFor(options, true);
  const grid = readBoard(board, spelling);
  const more = (options?.paths ? WANT.paths : 0) | (rules.hasBonusWords ? WANT.bonus : 0);
  engine.solve(grid, WANT.words | WANT.points | more);
  const words = lexicon.spell(column(COLUMN.words));
  /** @type {Solution} */
  const solution = {
    board: canonical(grid),
    score: lastScore(),
    word_count: words.length,
    words,
    points: column(COLUMN.points),
  };
  if (rules.hasBonusWords) solution.bonus_words = lexicon.spell(column(COLUMN.bonus));
  if (options?.paths) solution.paths = lastPaths(words);
  return /** @type {any} */ (solution);
}

/**
 * A board's score alone, which is quicker than `solve`.
 * @param {Board} board
 * @param {{game?: string}} [options]
 * @returns {number}
 */
export function score(board, options) {
  const { spelling, engine } = gameFor(options, true);
  engine.solve(readBoard(board, spelling), 0);
  return lastScore();
}

/**
 * Is the word in the dictionary, and long enough for the game?
 * @param {string} word
 * @param {{game?: string}} [options]
 * @returns {boolean}
 */
export function isWord(word, options) {
  const { rules, lexicon, spelling } = gameFor(options, false);
  const folded = typeof word === "string" ? spelling.fold(word) : "";
  return [...folded].length >= rules.minLength && lexicon.has(folded);
}

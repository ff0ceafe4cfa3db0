// Paths on a board: cells, numbered row by row.

/** @import { Puzzle, Tile } from "./answers.js" */
import { coordinates } from "./tray.js";

const MOST_STEPS = 200_000;

/** @param {Puzzle} puzzle @param {number} a @param {number} b */
function touch(puzzle, a, b) {
  const [from, to] = [coordinates(puzzle.columns, a), coordinates(puzzle.columns, b)];
  const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  return (puzzle.neighbours === "sides" ? across + down : Math.max(across, down)) === 1;
}

/** @param {Puzzle} puzzle @param {number[]} path @param {number} cell */
export function canFollow(puzzle, path, cell) {
  const [tile, last] = [puzzle.tiles[cell], path.at(-1)];
  if (!tile?.spellings.length || path.includes(cell)) return false;
  if (last === undefined) return true;
  return tile.place !== "start" && puzzle.tiles[last]?.place !== "end" && touch(puzzle, last, cell);
}

/** What picking it enters: a, ? or (e/o). @param {Tile | undefined} tile */
function textOf(tile) {
  const text = tile?.spellings.join("/") ?? "";
  return text.includes("/") ? `(${text})` : text;
}

/** @param {Puzzle} puzzle @param {number[]} path */
export function wordOn(puzzle, path) {
  return path.map((cell) => textOf(puzzle.tiles[cell])).join("");
}

/** What it may stand for at the start of the text. @param {Tile} tile @param {string} text */
function partsOf(tile, text) {
  if (tile.spellings[0] === "?") return text.match(/^[\p{L}?]/u) ?? [];
  return tile.spellings.length > 1 ? [...tile.spellings, textOf(tile)] : tile.spellings;
}

/**
 * A path for as much of the text as the board can spell. Its last tile may go beyond the text,
 * as Qu does after a q, unless a path ends exactly there.
 * @param {Puzzle} puzzle @param {string} text
 */
export function trace(puzzle, text) {
  /** @type {number[]} */
  let best = [];
  let reached = 0;
  let steps = 0;
  /** @param {number[]} path @param {string} rest @returns {boolean} */
  const walk = (path, rest) =>
    puzzle.tiles.some((tile, cell) =>
      partsOf(tile, rest).some((part) => {
        const fits = rest.startsWith(part);
        if (!(fits || part.startsWith(rest)) || !canFollow(puzzle, path, cell)) return false;
        const done = text.length - rest.length + (fits ? part.length : rest.length - 0.5);
        if (done > reached) [best, reached] = [[...path, cell], done];
        if (done === text.length || ++steps > MOST_STEPS) return true;
        return fits && walk([...path, cell], rest.slice(part.length));
      }),
    );
  if (text) walk([], text);
  return { path: best, isWhole: reached === text.length, isAstray: reached <= text.length - 1 };
}

// Paths on a board: cells, numbered row by row.

/** @import { Puzzle } from "./answers.js" */

const MOST_STEPS = 200_000;

/** @param {Puzzle} puzzle @param {number} cell @returns {[number, number]} Column and row. */
export function placeOf({ columns }, cell) {
  return [cell % columns, Math.floor(cell / columns)];
}

/** @param {Puzzle} puzzle @param {number[]} path @param {number} cell */
export function canFollow(puzzle, path, cell) {
  if (!puzzle.tiles[cell] || path.includes(cell)) return false;
  const [x, y] = placeOf(puzzle, cell);
  const [lastX, lastY] = placeOf(puzzle, path.at(-1) ?? cell);
  return Math.abs(x - lastX) <= 1 && Math.abs(y - lastY) <= 1;
}

/** @param {Puzzle} puzzle @param {number[]} path */
export function wordOn(puzzle, path) {
  return path.map((cell) => puzzle.tiles[cell]).join("");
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
    puzzle.tiles.some((tile, cell) => {
      const fits = rest.startsWith(tile);
      if (!(fits || tile.startsWith(rest)) || !canFollow(puzzle, path, cell)) return false;
      const done = text.length - rest.length + (fits ? tile.length : rest.length - 0.5);
      if (done > reached) [best, reached] = [[...path, cell], done];
      if (done === text.length || ++steps > MOST_STEPS) return true;
      return fits && walk([...path, cell], rest.slice(tile.length));
    });
  if (text) walk([], text);
  return best;
}

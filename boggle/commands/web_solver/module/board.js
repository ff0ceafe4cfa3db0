// Reads a board as boggle/formats/boards/line.py reads a canonical one.
import { DATA } from "./data.js";
import { ROW_END } from "./grammar.js";
/** @import { Spelling, Tile } from "./tiles.js" */

/** @typedef {{tiles: Tile[], rows: number, columns: number}} Grid */

const SQUARES = [9, 16, 25, 36];
const TOKEN = /\([^()]*\)|./gsu;
const ONE_TILE = /^(?:.{0,2}|\([^()]*\))$/u;
const SLASH = "/".charCodeAt(0);

/**
 * The ways to read a row, the likeliest first: "qu" is two tiles, unless only one will fit.
 * @param {unknown} row @param {Spelling} spelling @returns {Tile[][]}
 */
function readingsOf(row, spelling) {
  if (Array.isArray(row) && [...row].every((tile) => typeof tile === "string")) {
    return [row.map((tile) => spelling.tile(tile.trim()))];
  }
  if (typeof row !== "string") {
    throw new Error("a row is a string or an array of tiles, and a tile is a string");
  }
  if (/\s/.test(row)) {
    throw new Error("write / between this board's rows, and no spaces or line ends");
  }
  const text = row.normalize();
  const patterns = /qu/i.test(text) ? [TOKEN, RegExp(`qu|${TOKEN.source}`, "gisu")] : [TOKEN];
  return patterns.map((pattern) => (text.match(pattern) ?? []).map((each) => spelling.tile(each)));
}

/** @param {Tile[][]} readings */
function tilesIn([likeliest = []]) {
  return likeliest.length === 1 ? "1 tile" : `${likeliest.length} tiles`;
}

/** @param {Tile[][]} readings @returns {Grid} */
function squareOf(readings) {
  const tiles = readings.find((each) => SQUARES.includes(each.length));
  if (tiles) return { tiles, rows: Math.sqrt(tiles.length), columns: Math.sqrt(tiles.length) };
  throw new Error(
    `this board has ${tilesIn(readings)}, and a square one has ${SQUARES.join(", ")}; ` +
      "for another shape, write / between its rows",
  );
}

/** @param {Tile[][][]} rows The readings of each. @returns {Grid} */
function gridOf(rows) {
  const widths = rows[0]?.map((reading) => reading.length) ?? [];
  const fits = (/** @type {number} */ width) =>
    rows.every((readings) => readings.some((each) => each.length === width));
  const columns = widths.find(fits) ?? widths[0] ?? 0;
  const { side } = DATA.limits;
  if (!columns) throw new Error("this board has no tiles in its first row");
  if (columns > side || rows.length > side) {
    throw new Error(`the size ${rows.length}x${columns} is past the limit of ${side}x${side}`);
  }
  const tiles = [];
  for (const [at, readings] of rows.entries()) {
    const row = readings.find((each) => each.length === columns);
    if (!row) {
      throw new Error(`row ${at + 1} has ${tilesIn(readings)}; row 1 has ${columns}`);
    }
    tiles.push(...row);
  }
  return { tiles, rows: rows.length, columns };
}

/**
 * The commonest board is equal rows of plain tiles. The general way would take a third of its time.
 * @param {string} board @param {Spelling} spelling @returns {Grid | undefined}
 */
function gridIfPlain(board, { plainTiles }) {
  const hasRows = board.includes("/");
  const columns = hasRows ? board.indexOf("/") : Math.sqrt(board.length);
  const rows = hasRows ? (board.length + 1) / (columns + 1) : columns;
  const isSound = hasRows ? Number.isInteger(rows) && columns > 0 : SQUARES.includes(board.length);
  if (!isSound || Math.max(rows, columns) > DATA.limits.side) return undefined;
  const tiles = new Array(rows * columns);
  for (let at = 0, cell = 0; at < board.length; ) {
    if (hasRows && at && board.charCodeAt(at++) !== SLASH) return undefined;
    for (const end = at + columns; at < end; at++) {
      const tile = plainTiles[board.charCodeAt(at)];
      if (!tile) return undefined;
      tiles[cell++] = tile;
    }
  }
  return { tiles, rows, columns };
}

/** Sixteen letters are a square, and not sixteen rows. @param {unknown[]} items */
function areTiles(items) {
  return (
    SQUARES.includes(items.length) &&
    items.every((item) => typeof item === "string" && ONE_TILE.test(item))
  );
}

/** @param {unknown} board @param {Spelling} spelling @returns {Grid} */
export function readBoard(board, spelling) {
  if (typeof board === "string") return gridIfPlain(board, spelling) ?? readText(board, spelling);
  if (!Array.isArray(board)) {
    throw new Error("a board is a string, an array of rows, or an array of arrays of tiles");
  }
  if (areTiles(board)) return squareOf(readingsOf(board, spelling));
  return gridOf(Array.from(board, (row) => readingsOf(row, spelling)));
}

/** @param {string} text @param {Spelling} spelling */
function readText(text, spelling) {
  const rows = text.trim().split(ROW_END);
  if (rows.length === 1) return squareOf(readingsOf(rows[0], spelling));
  if (!rows.at(-1)) rows.pop();
  return gridOf(rows.map((row) => readingsOf(row, spelling)));
}

/** @param {Grid} grid */
export function canonical({ tiles, rows, columns }) {
  let text = "";
  tiles.forEach(({ token }, cell) => {
    text += cell && cell % columns === 0 ? `/${token}` : token;
  });
  return rows === 1 ? `${text}/` : text;
}

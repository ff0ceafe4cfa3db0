// The board as far as it has been typed, with its game and its cursor.

/** @import { Cell } from "./notation.js" */
/** @import { Rules } from "./setup.js" */
import { counted } from "../../web/script/elements.js";
import { readRows, tokenOf } from "./notation.js";
import { SETUP } from "./setup.js";

const LEAST_SQUARE = 3;
const LOOSE_QU = /qu(?![^()]*\))/gi; // two tiles, unless only one makes a whole board

/** @param {Cell[][]} rows */
function isGrid(rows) {
  return rows.length > 1 && rows.every((row) => row.length === rows[0]?.length);
}

export class Draft {
  game = SETUP.games[0];
  rows = this.game.size[0];
  columns = this.game.size[1];
  /** In reading order. Those past the end come back with a larger size. @type {Cell[]} */
  typed = [];
  /** Where the next letter goes. After the last cell, it is past the end. */
  cursor = 0;

  get room() {
    return this.rows * this.columns;
  }

  get cells() {
    return Array.from({ length: this.room }, (_, cell) => this.typed[cell] ?? null);
  }

  /** The cell that shows the cursor. */
  get cell() {
    return Math.min(this.cursor, this.room - 1);
  }

  /** With _ for a cell that is not typed, which the solver takes for a blocked one. */
  get text() {
    const tokens = this.cells.map((tile) => tokenOf(this.game, tile));
    const rows = Array.from({ length: this.rows }, () => tokens.splice(0, this.columns).join(""));
    return rows.join("/") + (this.rows > 1 ? "" : "/");
  }

  /** @param {number} rows @param {number} columns */
  resize(rows, columns) {
    if (Math.max(rows, columns) > SETUP.mostSide)
      throw new Error(`A board has at most ${SETUP.mostSide} tiles a side.`);
    Object.assign(this, { rows, columns });
    this.cursor = this.cells.findLastIndex(Boolean) + 1;
  }

  /** Its size comes too, unless that would break up a board. @param {Rules} game */
  choose(game) {
    const [rows, columns] = game.size;
    this.game = game;
    const end = this.typed.findLastIndex(Boolean) + 1;
    if ([0, rows * columns].includes(end)) this.resize(rows, columns);
  }

  clear() {
    Object.assign(this, { typed: [], cursor: 0 });
  }

  /** @param {Cell} tile */
  type(tile) {
    if (this.cursor === this.room) throw new Error("The board is full. Clear starts a new one.");
    this.typed[this.cursor++] = tile;
  }

  backspace() {
    if (this.cursor) this.typed[--this.cursor] = null;
  }

  /** @param {Cell[][]} rows */
  fill(rows) {
    const columns = rows[0]?.length ?? 0;
    const odd = rows.find((row) => row.length !== columns);
    if (!columns) throw new Error("The board has no tiles.");
    if (odd) {
      const found = `Row ${rows.indexOf(odd) + 1} has ${counted(odd.length, "tile")}`;
      throw new Error(`${found}; row 1 has ${columns}.`);
    }
    this.resize(rows.length, columns);
    this.typed = rows.flat();
    this.cursor = this.cells.findLastIndex(Boolean) + 1;
  }

  /** Its rows. A run of tiles with no / is cut into rows if it is a whole board.
   * @param {string} text */
  shaped(text) {
    const rows = readRows(text);
    if (rows.length > 1 || text.trim().endsWith("/")) return rows;
    const run = rows.flat();
    const side = Math.sqrt(run.length);
    const goesOn = this.cursor > 0 && this.cursor + run.length <= this.room;
    const isSquare = Number.isInteger(side) && side >= LEAST_SQUARE && !goesOn;
    if (!isSquare && run.length !== this.room) return rows;
    const columns = run.length === this.room ? this.columns : side;
    return Array.from({ length: run.length / columns }, () => run.splice(0, columns));
  }

  /** @param {string} text */
  rowsIn(text) {
    const asTyped = this.shaped(text);
    return [asTyped, this.shaped(text.replace(LOOSE_QU, "(qu)"))].find(isGrid) ?? asTyped;
  }

  /** A whole board takes the place of this one. Fewer tiles go in at the cursor.
   * @param {string} text */
  paste(text) {
    const rows = this.rowsIn(text);
    if (rows.length > 1) return this.fill(rows);
    const [run, left] = [rows.flat(), this.room - this.cursor];
    if (run.length > left)
      throw new Error(`That is ${counted(run.length, "tile")}; there is room for ${left}.`);
    for (const tile of run) this.type(tile);
  }
}

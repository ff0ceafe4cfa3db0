// Draws the board, and a path on it.

import { byId, make, part } from "./elements.js";

/**
 * @typedef {object} Face
 * @property {string} label None if it is blocked, or empty.
 * @property {number | null} value
 * @property {string[]} bonuses Such as "3l" and "2w".
 * @property {boolean} [isEmpty] It is yet to be typed.
 */

// Of an arrowhead, in tiles: its size, and how far it stays from the middle of its tile.
const BARB = 0.17;
const SHORT = 0.42;

/** @param {number} columns @param {number} cell */
export function coordinates(columns, cell) {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}

export function tileButtons() {
  return [...byId("board").querySelectorAll("button")];
}

/** @param {number} columns @param {Face} face @param {number} cell */
function tileOf(columns, { label, value, bonuses, isEmpty }, cell) {
  const { x, y } = coordinates(columns, cell);
  const said = [
    label === "?" ? "Any letter" : label || (isEmpty ? "Empty" : "Blocked"),
    ...(value === null ? [] : [`worth ${value}`]),
    ...bonuses.map(([factor, kind]) => `${kind === "w" ? "word" : "letter"} times ${factor}`),
  ];
  const ariaLabel = `${said.join(", ")}, row ${y + 1}, column ${x + 1}`;
  const className = label ? "" : isEmpty ? "empty" : "blocked";
  const tabIndex = cell ? -1 : 0; // the arrows move within the board
  const text = make("span", {}, label);
  const button = make("button", { type: "button", ariaLabel, className, tabIndex }, text);
  if (value !== null) button.append(make("small", {}, `${value}`));
  for (const bonus of bonuses)
    button.append(make("b", { className: `bonus-${bonus[1]}` }, bonus.toUpperCase()));
  button.style.setProperty("--letter", `${Math.min(0.46, 1.1 / ([...label].length + 0.7))}`);
  return make("div", { role: "gridcell" }, button);
}

/** @param {{columns: number, tiles: Face[]}} board */
export function drawBoard({ columns, tiles }) {
  const cells = tiles.map((tile, cell) => tileOf(columns, tile, cell));
  const rows = Array.from({ length: cells.length / columns }, (_, row) =>
    make("div", { role: "row" }, ...cells.slice(row * columns, (row + 1) * columns)),
  );
  byId("board").replaceChildren(...rows);
  byId("tray").style.setProperty("--rows", `${rows.length}`);
  byId("tray").style.setProperty("--columns", `${columns}`);
  part("trail", SVGElement).setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows.length}`);
}

/** A line with an arrowhead, which keeps clear of the letter and of a crossing line.
 * @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
function arrow(from, to) {
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const tip = { x: to.x + SHORT * Math.cos(back), y: to.y + SHORT * Math.sin(back) };
  const barb = (/** @type {number} */ angle) =>
    `${tip.x + BARB * Math.cos(angle)} ${tip.y + BARB * Math.sin(angle)}`;
  const head = `M${barb(back - 0.7)}L${tip.x} ${tip.y}L${barb(back + 0.7)}`;
  return `M${from.x} ${from.y}L${to.x} ${to.y}${head}`;
}

/** @param {{columns: number}} board @param {number[]} path */
export function drawPath({ columns }, path) {
  for (const [cell, button] of tileButtons().entries()) {
    button.ariaPressed = `${path.includes(cell)}`;
    button.classList.toggle("first", cell === path[0]);
  }
  const places = path.map((cell) => coordinates(columns, cell));
  const arrows = places.slice(1).map((to, at) => arrow(places[at] ?? to, to));
  part("line", SVGElement).setAttribute("d", arrows.join(""));
}

// Draws the board, and a path on it.

/** @import { Puzzle, Tile } from "./answers.js" */
import { lengthOf } from "./answers.js";
import { byId, make, part } from "./elements.js";
import { placeOf } from "./paths.js";

export function tileButtons() {
  return [...byId("board").querySelectorAll("button")];
}

/** @param {Puzzle} puzzle @param {Tile} tile @param {number} cell */
function tileOf(puzzle, { label, value, bonuses }, cell) {
  const [x, y] = placeOf(puzzle, cell);
  const said = [
    label === "?" ? "Any letter" : label || "Blocked",
    ...(value === null ? [] : [`worth ${value}`]),
    ...bonuses.map(([factor, kind]) => `${kind === "w" ? "word" : "letter"} times ${factor}`),
  ];
  const ariaLabel = `${said.join(", ")}, row ${y + 1}, column ${x + 1}`;
  const className = label ? "" : "blocked";
  const tabIndex = cell ? -1 : 0; // the arrows move within the board
  const text = make("span", {}, label);
  const button = make("button", { type: "button", ariaLabel, className, tabIndex }, text);
  if (value !== null) button.append(make("small", {}, `${value}`));
  for (const bonus of bonuses)
    button.append(make("b", { className: `bonus-${bonus[1]}` }, bonus.toUpperCase()));
  button.style.setProperty("--letter", `${Math.min(0.46, 1.1 / (lengthOf(label) + 0.7))}`);
  return make("div", { role: "gridcell" }, button);
}

/** @param {Puzzle} puzzle */
export function drawBoard(puzzle) {
  const { columns, tiles } = puzzle;
  const cells = tiles.map((tile, cell) => tileOf(puzzle, tile, cell));
  const rows = Array.from({ length: cells.length / columns }, (_, row) =>
    make("div", { role: "row" }, ...cells.slice(row * columns, (row + 1) * columns)),
  );
  byId("board").replaceChildren(...rows);
  byId("tray").style.setProperty("--rows", `${rows.length}`);
  byId("tray").style.setProperty("--columns", `${columns}`);
  part("trail", SVGElement).setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows.length}`);
}

/** @param {Puzzle} puzzle @param {number[]} path */
export function drawPath(puzzle, path) {
  for (const [cell, button] of tileButtons().entries()) {
    button.ariaPressed = `${path.includes(cell)}`;
    button.classList.toggle("first", cell === path[0]);
  }
  const places = path.map((cell) => placeOf(puzzle, cell).join(" "));
  part("line", SVGElement).setAttribute("d", places.length ? `M${places.join("L")}` : "");
}

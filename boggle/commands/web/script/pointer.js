// Turns drags, taps and arrow keys on the board into cells.

import { byId } from "./elements.js";
import { tileButtons } from "./tray.js";

// A drag meets a tile only this near its middle, in cells. A diagonal passes 0.71 from the tiles
// beside it, so it may stray about as far as a row may.
const REACH = 0.37;
const STEP = 0.1; // a quick drag is looked at this often between its events

/**
 * @typedef {object} Hands
 * @property {(cell: number) => void} press
 * @property {(cell: number) => void} leave The tile that was pressed: it is a drag.
 * @property {(cell: number) => void} cross A drag has come to another tile.
 * @property {() => void} release Of a drag that crossed tiles.
 * @property {() => void} cancel
 */

/** @param {Hands} hands */
export function listenToBoard(hands) {
  const board = byId("board");
  /** @type {{ id: number, x: number, y: number, cell: number, crossed: boolean } | null} */
  let drag = null;
  let isPressed = false; // by a pointer, whose click is then no second press
  const columnCount = () => board.firstElementChild?.childElementCount ?? 1;

  /** In cells, from the middle of the first. @param {PointerEvent} event */
  const placeAt = (event) => {
    const box = board.getBoundingClientRect();
    const side = box.width / columnCount();
    return {
      x: (event.clientX - box.left) / side - 0.5,
      y: (event.clientY - box.top) / side - 0.5,
    };
  };

  /** @param {number} x @param {number} y @param {number} reach */
  const cellNear = (x, y, reach) => {
    const [column, row] = [Math.round(x), Math.round(y)];
    const inside = column >= 0 && column < columnCount() && row in [...board.children];
    return inside && Math.hypot(x - column, y - row) <= reach ? row * columnCount() + column : -1;
  };

  board.addEventListener("pointerdown", (event) => {
    const { x, y } = placeAt(event);
    const cell = cellNear(x, y, 1);
    if (!event.isPrimary || event.button || cell < 0) return;
    board.setPointerCapture(event.pointerId);
    drag = { id: event.pointerId, x, y, cell, crossed: false };
    isPressed = true;
    // A button with the focus would take the Enter that is meant for the word.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    hands.press(cell);
  });
  board.addEventListener("mousedown", (event) => event.preventDefault()); // nor may a tile get it

  board.addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    const { x, y } = placeAt(event);
    const steps = Math.ceil(Math.hypot(x - drag.x, y - drag.y) / STEP);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = cellNear(drag.x + (x - drag.x) * share, drag.y + (y - drag.y) * share, REACH);
      if (cell < 0 || cell === drag.cell) continue;
      if (!drag.crossed) hands.leave(drag.cell);
      Object.assign(drag, { cell, crossed: true });
      hands.cross(cell);
    }
    Object.assign(drag, { x, y });
  });

  for (const kind of /** @type {const} */ (["pointerup", "pointercancel"]))
    board.addEventListener(kind, (event) => {
      if (drag?.id !== event.pointerId) return;
      if (drag.crossed) (kind === "pointerup" ? hands.release : hands.cancel)();
      drag = null;
    });

  /** @param {Event} event */
  const cellOf = ({ target }) =>
    tileButtons().findIndex((button) => target instanceof Node && button.contains(target));

  // Keyboards and screen readers click without a pointer.
  board.addEventListener("click", (event) => {
    if (!(isPressed && event.detail) && cellOf(event) >= 0) hands.press(cellOf(event));
    isPressed = false;
  });

  board.addEventListener("keydown", (event) => {
    const [cell, columns, buttons] = [cellOf(event), columnCount(), tileButtons()];
    const step = {
      ArrowLeft: cell % columns ? -1 : 0,
      ArrowRight: (cell + 1) % columns ? 1 : 0,
      ArrowUp: -columns,
      ArrowDown: columns,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = buttons[cell + step];
    if (!next) return;
    for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  });
}

// Letters come through an unseen text box that lies on the cursor's tile.
//
// A phone's keyboard names no keys, and may rewrite the word that it is composing. So on each
// change the box's whole text is typed afresh, on the board as it was when the box was last emptied.

/** @import { Draft } from "./draft.js" */
import { byId, part } from "../../web/script/elements.js";
import { coordinates, tileButtons } from "../../web/script/tray.js";
import { readTile, tokensIn } from "./notation.js";

const EMPTY = " "; // Backspace in a box with nothing to delete would go unnoticed
const UNCLOSED = /\([^()]{0,40}$/;

export class Typing {
  box = part("letters", HTMLTextAreaElement);
  /** @type {Pick<Draft, "typed" | "cursor"> | null} */
  before = null;

  /** @param {Draft} draft @param {(change: () => void) => void} edit */
  constructor(draft, edit) {
    this.draft = draft;
    this.edit = edit;
    this.box.addEventListener("input", (event) => this.read(/** @type {InputEvent} */ (event)));
    for (const name of ["compositionend", "focus", "click"])
      this.box.addEventListener(name, () => this.empty());
    byId("tray").addEventListener("keydown", (event) => this.move(event));
    document.addEventListener("keydown", (event) => this.attract(event));
    document.addEventListener("paste", (event) => {
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      edit(() => draft.paste(event.clipboardData?.getData("text") ?? ""));
      this.empty();
      this.makeWay();
    });
  }

  empty() {
    this.before = null;
    this.box.value = EMPTY;
    this.box.setSelectionRange(EMPTY.length, EMPTY.length);
  }

  /** @param {number} cell */
  startAt(cell) {
    this.draft.cursor = cell;
    this.drawCursor();
    this.empty();
    this.box.focus();
  }

  /** @param {InputEvent} event */
  read({ isComposing, inputType, data }) {
    const { draft } = this;
    const text = this.box.value;
    const isPasted = inputType === "insertText" && (data ?? "").length > 1; // by the keyboard
    this.before ??= { typed: draft.typed, cursor: draft.cursor };
    Object.assign(draft, this.before, { typed: [...this.before.typed] });
    this.edit(() => {
      if (!text) draft.backspace();
      else if (isPasted) draft.paste(text);
      else for (const token of tokensIn(text.replace(UNCLOSED, ""))) draft.type(readTile(token));
    });
    if (!isComposing && !UNCLOSED.test(text)) this.empty();
    this.makeWay();
  }

  /** Once the board is full, a phone's keyboard only hides the words. */
  makeWay() {
    const isFull = this.draft.cursor === this.draft.room;
    if (isFull && matchMedia("(pointer: coarse)").matches) byId("found").focus();
  }

  /** Typing goes to the board from anywhere but a dialog. @param {KeyboardEvent} event */
  attract({ key, target, ctrlKey, metaKey }) {
    const isTaken = target instanceof Element && target.closest("dialog");
    if (!isTaken && !ctrlKey && !metaKey && /^(\S|Backspace)$/u.test(key)) this.box.focus();
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const { draft } = this;
    const steps = { Left: -1, Right: 1, Up: -draft.columns, Down: draft.columns };
    const [, step] = Object.entries(steps).find(([way]) => event.key === `Arrow${way}`) ?? [];
    if (event.altKey || event.metaKey || (!step && event.key !== "Delete")) return;
    event.preventDefault();
    this.empty();
    const cell = draft.cell + (step ?? 0);
    if (cell >= 0 && cell < draft.room) draft.cursor = cell;
    if (!step) this.edit(() => draft.typed.fill(null, cell, cell + 1));
    this.drawCursor();
    if (event.target !== this.box) tileButtons()[draft.cell]?.focus();
  }

  drawCursor() {
    const { cell, cursor, columns, room, typed } = this.draft;
    const tiles = tileButtons();
    for (const [each, button] of tiles.entries()) button.tabIndex = each === cell ? 0 : -1;
    for (const [axis, place] of Object.entries(coordinates(columns, cell)))
      this.box.style.setProperty(`--${axis}`, `${place}`);
    this.box.className = cursor === room ? "past" : typed[cell] ? "" : "vacant";
    const place = cursor === room ? "The board is full" : tiles[cell]?.ariaLabel;
    this.box.ariaLabel = `Type the letters. ${place}`;
  }
}

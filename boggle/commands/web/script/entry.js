// The word that is being entered, by tiles or by typing. Its path and its text stay in step.

/** @import { Round } from "./round.js" */
import { spelled } from "./answers.js";
import { byId, part } from "./elements.js";
import { canFollow, trace, wordOn } from "./paths.js";
import { listenToBoard } from "./pointer.js";
import { drawPath } from "./tray.js";

export class Entry {
  /** @type {number[]} */
  #path = [];
  #field = part("word", HTMLInputElement);
  /** Whether the focus is where a click left it, and not where Tab or an arrow took it. */
  #isPointing = false;
  #playing;
  #guess;

  /**
   * @param {() => Round | null} playing The round, while it takes guesses.
   * @param {(word: string) => void} guess
   */
  constructor(playing, guess) {
    this.#playing = playing;
    this.#guess = guess;
    listenToBoard({
      press: (cell) => this.#step(cell, true),
      leave: (cell) => {
        // A drag goes on from the last tile, which its press took back. Elsewhere it starts anew.
        if (this.#path.includes(cell)) this.clear();
        this.#step(cell, false);
      },
      cross: (cell) => this.#step(cell, false),
      release: () => (this.#path.length > 1 ? this.#submit() : this.clear()),
      cancel: () => this.clear(),
    });
    this.#field.addEventListener("input", () => this.#typed());
    byId("clear").addEventListener("click", () => this.clear());
    byId("entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    document.addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("pointerdown", () => {
      this.#isPointing = true;
    });
  }

  clear() {
    this.#show([], "");
  }

  /** @param {number[]} path @param {string | null} text Null leaves what was typed. */
  #show(path, text, isAstray = false) {
    const round = this.#playing();
    this.#path = path;
    if (text !== null) this.#field.value = text;
    if (!round) return;
    this.#field.classList.toggle("astray", isAstray);
    drawPath(round.puzzle, path);
  }

  /** A press takes the last tile back, or starts anew where it cannot go on. A drag goes back
   * by the way it came.
   * @param {number} cell @param {boolean} isPress */
  #step(cell, isPress) {
    const puzzle = this.#playing()?.puzzle;
    if (!puzzle?.tiles[cell]?.spellings.length) return;
    let path = this.#path;
    if (canFollow(puzzle, path, cell)) path = [...path, cell];
    else if (cell === path.at(isPress ? -1 : -2)) path = path.slice(0, -1);
    else if (isPress) path = [cell];
    this.#show(path, wordOn(puzzle, path));
  }

  #typed() {
    const round = this.#playing();
    if (!round) return;
    const { path, isAstray } = trace(round.puzzle, spelled(round.answers, this.#field.value));
    if (/\S\s/.test(this.#field.value)) this.#submit();
    else this.#show(path, null, isAstray);
  }

  #submit() {
    const round = this.#playing();
    const typed = this.#field.value.split(/[\s,;]+/).filter(Boolean);
    this.clear();
    for (const text of typed)
      if (round && this.#playing()) this.#guess(round.meantBy(spelled(round.answers, text)));
  }

  /** Letters go to the field from anywhere on the page. @param {KeyboardEvent} event */
  #key(event) {
    if (/^(Tab|Arrow)/.test(event.key)) this.#isPointing = false;
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!this.#playing() || isShortcut || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") this.clear();
    else if (/^(\p{L}|Backspace|Dead)$/u.test(event.key)) this.#field.focus();
    else if (/^(Enter| )$/.test(event.key) && !this.#isForFocus(event)) {
      event.preventDefault();
      this.#submit();
    }
  }

  /** Whether an Enter or a Space is meant for what has the focus. A button that was clicked keeps
   * the focus, and a key that is held would press Hint over and over.
   * @param {KeyboardEvent} event */
  #isForFocus({ target, key, repeat }) {
    if (target === this.#field) return true;
    if (!(target instanceof HTMLButtonElement) || this.#isPointing || repeat) return false;
    return key === " " || !target.closest("#board");
  }
}

// The dialog that gives a tile a bonus, blocks it or makes it special.

/** @import { Draft } from "./draft.js" */
/** @import { Cell, Tile } from "./notation.js" */
import { byId, part, setText } from "../../web/script/elements.js";
import { coordinates } from "../../web/script/tray.js";
import { BLOCKED, faceOf, readTile } from "./notation.js";
import { hasValues } from "./setup.js";

export class TileDialog {
  dialog = part("tile", HTMLDialogElement);
  letters = part("spellings", HTMLInputElement);
  place = part("place", HTMLSelectElement);
  value = part("value", HTMLInputElement);
  bonuses = [...byId("bonuses").querySelectorAll("button")];

  /** @param {Draft} draft @param {(tile: Cell) => void} put */
  constructor(draft, put) {
    this.draft = draft;
    this.put = put;
    for (const button of this.bonuses) button.addEventListener("click", () => this.save(button));
    byId("wildcard").addEventListener("click", () => {
      this.letters.value = "?";
      this.save();
    });
    byId("block").addEventListener("click", () => this.close(BLOCKED));
    byId("special").addEventListener("submit", (event) => {
      event.preventDefault();
      this.save();
    });
    this.letters.addEventListener("focus", () => this.letters.select());
    this.letters.addEventListener("input", () => this.letters.setCustomValidity(""));
  }

  get tile() {
    return this.draft.typed[this.draft.cell] ?? BLOCKED;
  }

  open() {
    const { tile } = this;
    const { game, cell, columns } = this.draft;
    const { x, y } = coordinates(columns, cell);
    const { label } = faceOf(game, { ...tile, place: "any" });
    setText("tile-heading", `${label || "Gap"} in row ${y + 1}, column ${x + 1}`);
    this.letters.value = label;
    this.letters.setCustomValidity("");
    this.place.value = tile.place;
    this.value.value = `${tile.value ?? ""}`;
    // What the game cannot score is there only to be taken off.
    byId("own-value").hidden = !hasValues(game) && tile.value === null;
    for (const button of this.bonuses) {
      const isOn = tile.bonuses.includes(button.value);
      button.ariaPressed = `${isOn}`;
      button.hidden = button.value.endsWith("l") && !hasValues(game) && !isOn;
    }
    this.dialog.showModal();
  }

  /** @returns {Tile | undefined} */
  typed() {
    try {
      const tile = readTile(`(${this.letters.value.replace(/\s/g, "")})`) ?? BLOCKED;
      const value = this.value.value ? this.value.valueAsNumber : tile.value;
      const place = tile.place === "any" ? this.place.value : tile.place;
      return { ...tile, place, value };
    } catch {
      this.letters.setCustomValidity("Type a letter, several such as Th, or a choice such as E/O.");
    }
  }

  /** @param {HTMLButtonElement} [pressed] A bonus, which goes on or comes off. */
  save(pressed) {
    const tile = this.typed();
    if (!part("special", HTMLFormElement).reportValidity() || !tile) return;
    const old = tile.bonuses.length ? tile.bonuses : this.tile.bonuses;
    const bonuses = old.filter((bonus) => bonus[1] !== pressed?.value[1]);
    if (pressed?.ariaPressed === "false") bonuses.push(pressed.value);
    this.close({ ...tile, bonuses: bonuses.sort((a, b) => +a.endsWith("w") - +b.endsWith("w")) });
  }

  /** @param {Tile} tile */
  close(tile) {
    this.dialog.close();
    this.put(tile);
  }
}

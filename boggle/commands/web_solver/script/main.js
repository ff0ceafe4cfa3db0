// Starts the solver page, and wires its parts together.

import { byId, make, part, setText } from "../../web/script/elements.js";
import { drawBoard, drawPath, tileButtons } from "../../web/script/tray.js";
import { Draft } from "./draft.js";
import { followLink, linkTo } from "./link.js";
import { faceOf } from "./notation.js";
import { SETUP } from "./setup.js";
import { TileDialog } from "./tile-dialog.js";
import { Typing } from "./typing.js";
import { Words } from "./words.js";

const SQUARES = [3, 4, 5, 6, 7, 8, 9, 10].map((side) => `${side}×${side}`);

const draft = new Draft();
const words = new Words(draft);
const typing = new Typing(draft, edit);
const tileDialog = new TileDialog(draft, (tile) => {
  edit(() => {
    draft.typed[draft.cell] = tile;
  });
  tileButtons()[draft.cell]?.focus();
});
const [games, sizes] = [part("games", HTMLSelectElement), part("size", HTMLSelectElement)];
let drawn = "";

/** @param {string} notice */
function redraw(notice) {
  const { game, rows, columns, cells } = draft;
  setText("notice", notice);
  if (drawn !== linkTo(draft)) {
    drawn = linkTo(draft);
    words.start();
    const size = `${rows}×${columns}`;
    const choices = [...new Set([...SQUARES, game.size.join("×"), size])];
    sizes.replaceChildren(...choices.map((each) => make("option", {}, each)));
    [games.value, sizes.value] = [game.name, size];
    drawBoard({ columns, tiles: cells.map((tile) => faceOf(game, tile)) });
    drawPath(draft, []);
  }
  typing.drawCursor();
}

/** @param {() => void} change It throws what the player is to be told. */
function edit(change) {
  let notice = "";
  try {
    change();
  } catch (error) {
    notice = /** @type {Error} */ (error).message;
  }
  redraw(notice);
  if (location.hash !== drawn) history.replaceState(null, "", drawn);
}

games.addEventListener("change", () =>
  edit(() => draft.choose(SETUP.games[games.selectedIndex] ?? draft.game)),
);
sizes.addEventListener("change", () => {
  const [rows = 0, columns = 0] = sizes.value.split("×").map(Number);
  edit(() => draft.resize(rows, columns));
});
byId("clear").addEventListener("click", () => {
  if (draft.cells.some(Boolean)) history.pushState(null, "", drawn); // so Back undoes it
  edit(() => draft.clear());
  typing.startAt(0);
});
byId("board").addEventListener("click", ({ target, detail }) => {
  const cell = tileButtons().findIndex((tile) => target instanceof Node && tile.contains(target));
  if (cell < 0) return;
  if (!draft.typed[cell] && detail) return typing.startAt(cell); // a key's click has no detail
  draft.cursor = cell;
  typing.drawCursor();
  tileDialog.open();
});
byId("retype").addEventListener("click", () => {
  tileDialog.dialog.close();
  typing.startAt(draft.cell);
});
typing.box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  words.go(words.at + (event.shiftKey ? -1 : 1));
});
byId("open-help").addEventListener("click", () => part("help", HTMLDialogElement).showModal());
addEventListener("hashchange", () => {
  redraw(followLink(draft));
  typing.empty();
});

redraw(followLink(draft));
if (!matchMedia("(pointer: coarse)").matches) typing.box.focus();

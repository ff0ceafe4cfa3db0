// Starts the game, and wires the page's buttons to it.

/** @import { Answers } from "./answers.js" */
import { unpack } from "./answers.js";
import { showChooser } from "./chooser.js";
import { openCount } from "./days.js";
import { byId, part, setText } from "./elements.js";
import { Game } from "./game.js";
import { tell } from "./panel.js";
import { takeUpDaysOfOtherAddresses } from "./streak.js";
import { tileButtons } from "./tray.js";
import { takeUpOldProgress } from "./upgrade.js";

const TICK = 250; // milliseconds

/** @param {string} text */
async function share(text) {
  const link = location.protocol.startsWith("http") ? `\n${location.href}` : "";
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ text: text + link });
    await navigator.clipboard.writeText(text + link);
    tell("Copied. Paste it to a friend.", "meaning");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // the player's choice
    getSelection()?.selectAllChildren(byId("shared"));
    tell("Your result is selected, for you to copy.", "meaning");
  }
}

/** @param {Answers} answers */
function writeHelp({ minLength, moves, points, tileRules, vocabulary, puzzles }) {
  setText("rules", `Find words of ${minLength} letters or more. ${moves}`);
  const values = puzzles.some((each) => each.values) ? "Each letter scores its value." : "";
  setText("scoring", `${points && `Points for ${points}.`} ${values} ${tileRules}`);
  byId("about-bonus").hidden = vocabulary === "all";
  byId("open-help").hidden = false;
}

/** @param {Game} game */
function listenToButtons(game) {
  /** @param {string} id */
  const showDialog = (id) => {
    game.pause();
    part(id, HTMLDialogElement).showModal();
  };
  const actions = {
    "open-help": () => showDialog("help"),
    "open-puzzles": () => {
      game.pause();
      showChooser(game.answers, game.store, game.number, (number) => game.open(number));
    },
    start: () => {
      game.start();
      tileButtons()[0]?.focus({ preventScroll: true });
    },
    pause: () => {
      game.pause();
      byId("start").focus();
    },
    hint: () => game.hint(),
    finish: () => showDialog("sure"),
    "give-up": () => {
      part("sure", HTMLDialogElement).close();
      game.finish();
    },
    share: () => share(game.shared),
    next: () => {
      game.open(game.number + 1);
      byId("open-puzzles").focus();
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "?" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    game.hint();
  });
}

/** @param {Answers} answers */
function play(answers) {
  takeUpOldProgress(answers);
  takeUpDaysOfOtherAddresses(answers);
  const game = new Game(answers);
  writeHelp(answers);
  listenToButtons(game);
  game.openFromAddress();

  // A phone keeps a page for days. A new day's puzzle opens when the player comes back to it,
  // and never in the middle of a word.
  let open = openCount(answers);
  const followTheDate = () => {
    if (open === openCount(answers)) return;
    open = openCount(answers);
    game.openFromAddress();
  };
  document.addEventListener("visibilitychange", () =>
    document.hidden ? game.pause() : followTheDate(),
  );
  setInterval(() => (game.number < 0 ? followTheDate() : game.tick()), TICK);
  addEventListener("hashchange", () => game.openFromAddress());
  addEventListener("storage", () => game.catchUp());
}

unpack(byId("answers").textContent ?? "").then(play, () =>
  setText(
    "notice",
    "The puzzles cannot be opened: this browser is too old, or the file is damaged.",
  ),
);

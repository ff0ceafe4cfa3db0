// Starts the game, and wires the page's buttons to it.

/** @import { Answers } from "./answers.js" */
import { unpack } from "./answers.js";
import { showChooser } from "./chooser.js";
import { openCount, today } from "./days.js";
import { byId, part, setText } from "./elements.js";
import { Game } from "./game.js";
import { writeHelp } from "./help.js";
import { followAddress, goTo } from "./history.js";
import { share } from "./share.js";
import { takeUpDaysOfOtherAddresses } from "./streak.js";
import { tileButtons } from "./tray.js";
import { takeUpOldProgress } from "./upgrade.js";

const TICK = 250; // milliseconds
const DOUBLE_TAP = 600; // milliseconds

/** @param {Game} game */
function listenToButtons(game) {
  /** @param {string} id */
  const showDialog = (id) => {
    game.pause();
    part(id, HTMLDialogElement).showModal();
  };
  /** The button that was pressed may go. @param {number} number */
  const moveTo = (number) => {
    goTo(game, number);
    byId("open-puzzles").focus();
  };
  const actions = {
    "open-help": () => showDialog("help"),
    "open-puzzles": () => {
      game.pause();
      showChooser(game, (number) => goTo(game, number));
    },
    today: () => moveTo(openCount(game.answers) - 1),
    start: () => {
      game.start();
      tileButtons()[0]?.focus({ preventScroll: true });
    },
    pause: () => {
      game.pause();
      byId("start").focus();
    },
    hint: () => game.hint(),
    finish: () => {
      // The second tap of a double tap must not answer the question.
      byId("sure").classList.add("fresh");
      setTimeout(() => byId("sure").classList.remove("fresh"), DOUBLE_TAP);
      showDialog("sure");
    },
    "give-up": () => {
      part("sure", HTMLDialogElement).close();
      game.finish();
    },
    again: () => {
      game.tryAgain();
      (game.playing ? tileButtons()[0] : byId("start"))?.focus({ preventScroll: true });
    },
    share: () => share(game),
    "share-so-far": () => share(game),
    next: () => moveTo(game.number + 1),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "?" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) game.hint();
  });
}

/** @param {Answers} answers */
function play(answers) {
  takeUpOldProgress(answers);
  takeUpDaysOfOtherAddresses(answers);
  const game = new Game(answers);
  writeHelp(answers);
  listenToButtons(game);
  followAddress(game, true);

  // A phone keeps a page for days. At midnight the new day is only offered. It opens by itself
  // when the player comes back to the page, unless they left something unfinished.
  let day = today(answers);
  setInterval(() => {
    game.tick();
    if (!answers.firstDay || day === today(answers)) return;
    day = today(answers);
    if (game.number < 0 || game.roundOf(game.number)?.state === "begun") followAddress(game, true);
    game.catchUp();
  }, TICK);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return game.pause();
    game.catchUp();
    if (!document.querySelector("dialog[open]")) followAddress(game, true);
  });
  addEventListener("popstate", () => {
    part("puzzles", HTMLDialogElement).close();
    followAddress(game, false);
  });
  addEventListener("storage", () => game.catchUp());
}

unpack(byId("answers").textContent ?? "").then(play, () =>
  setText(
    "notice",
    "The puzzles cannot be opened: this browser is too old, or the file is damaged.",
  ),
);

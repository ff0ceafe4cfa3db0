// The puzzle that is open: its clock, its moves, and saving them.

/** @import { Answers } from "./answers.js" */
import { addressOf, dateOf, dateText, nameOf, openCount, today } from "./days.js";
import { byId, setText } from "./elements.js";
import { savingFails } from "./entries.js";
import { Entry } from "./entry.js";
import { drawClock, drawRound, tell } from "./panel.js";
import { Round } from "./round.js";
import { Store } from "./storage.js";
import { markPlayed, streakOf } from "./streak.js";
import { drawBoard, drawPath } from "./tray.js";
import { counted, hintsText, sharedText, verdictText } from "./wording.js";

export class Game {
  number = -1;
  /** @type {Round | null} */
  #round = null;
  /** @type {number | null} When the clock was last read, while it runs. */
  #tickedAt = null;
  #entry = new Entry(
    () => this.playing,
    (word) => this.#guess(word),
  );

  /** @param {Answers} answers */
  constructor(answers) {
    this.answers = answers;
    this.store = new Store(answers);
  }

  get #isWaiting() {
    return this.answers.seconds !== null && this.#tickedAt === null;
  }

  get playing() {
    return this.#round?.isOver || this.#isWaiting ? null : this.#round;
  }

  /** The one in the address if it is open; else the latest day's, or the first not finished. */
  openFromAddress() {
    const { answers, store } = this;
    const open = answers.puzzles.slice(0, openCount(answers));
    const asked = open.findIndex((_, number) => `#${addressOf(answers, number)}` === location.hash);
    const fresh = open.findIndex(
      (each, number) => !new Round(answers, each, store.load(number)).isOver,
    );
    this.open(asked >= 0 ? asked : answers.firstDay ? open.length - 1 : Math.max(fresh, 0));
  }

  /** @param {number} number */
  open(number) {
    const { answers } = this;
    const puzzle = answers.puzzles[number];
    this.#tickedAt = null;
    this.number = number;
    this.#round = puzzle ? new Round(answers, puzzle, this.store.load(number)) : null;
    if (puzzle) {
      // The latest day has no address of its own, so that a reload brings the next when it opens.
      const isLatest = answers.firstDay && number + 1 === openCount(answers);
      setAddress(isLatest ? "" : `#${addressOf(answers, number)}`);
      drawBoard(puzzle);
      this.#entry.clear();
      this.#tellStart();
    }
    // A board that has no words, or was finished under another date, cannot break the streak.
    if (this.#round?.isOver && (this.#round.progress.found.length || !puzzle?.words.length))
      markPlayed(answers, number);
    this.#draw();
  }

  /** Takes up what another tab has stored. A clock that runs there stops here. */
  catchUp() {
    const saved = JSON.stringify(this.store.load(this.number));
    if (this.#round && saved !== JSON.stringify(this.#round.progress)) this.open(this.number);
    else this.#drawHeader();
  }

  #tellStart() {
    const round = this.#round;
    if (round) drawPath(round.puzzle, []);
    if (round?.isOver) tell("Choose a word to see its path and what it means.", "meaning");
    else tell("");
  }

  /** @param {(round: Round) => void} change */
  #move(change) {
    this.catchUp();
    const round = this.#round;
    if (!round || round.isOver) return;
    change(round);
    this.store.save(this.number, round.progress);
    if (round.progress.found.length) markPlayed(this.answers, this.number);
    this.#draw();
    if (!round.isOver) return;
    this.#tickedAt = null;
    this.#tellStart();
    byId("result-heading").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {string} word */
  #guess(word) {
    this.tick();
    this.#move((round) => {
      const [before, verdict] = [round.rank, round.guess(word)];
      const promotion = round.rank === before ? "" : `. ${round.rank}!`;
      const kind = verdict === "good" || verdict === "bonus" ? verdict : "bad";
      tell(verdictText(round, word, verdict) + promotion, kind);
    });
  }

  hint() {
    if (!this.playing) return;
    this.#move((round) => {
      const [latest] = round.takeHint() ? hintsText(round).split(",") : [];
      tell(latest ?? "There are no more hints");
    });
  }

  finish() {
    this.#move((round) => Object.assign(round.progress, { over: true }));
  }

  start() {
    this.#tickedAt = performance.now();
    this.#draw();
  }

  pause() {
    this.tick();
    if (!this.answers.seconds || !this.playing) return;
    this.#entry.clear();
    this.#tickedAt = null;
    this.#draw();
  }

  tick() {
    if (this.#tickedAt !== null) this.catchUp();
    const [round, before] = [this.#round, this.#tickedAt];
    if (!round || before === null) return;
    this.#tickedAt = performance.now();
    const passed = (this.#tickedAt - before) / 1000;
    const spend = () => Object.assign(round.progress, { spent: round.progress.spent + passed });
    if (passed >= round.secondsLeft) this.#move(spend);
    else this.store.save(this.number, spend());
    drawClock(round);
  }

  get shared() {
    const heading = `${document.title}, ${nameOf(this.answers, this.number)}`;
    return this.#round ? sharedText(this.#round, heading) : "";
  }

  #notice() {
    const { answers, number } = this;
    if (savingFails()) return "This browser does not let the page save your progress.";
    if (!answers.firstDay) return "";
    if (number < 0) return `The first puzzle opens on ${dateText(dateOf(answers, 0))}.`;
    const hasEnded = today(answers) >= answers.puzzles.length;
    return hasEnded ? "There are no new puzzles. All the earlier ones are open." : "";
  }

  #drawHeader() {
    const { answers, number } = this;
    const round = this.#round;
    setText("notice", this.#notice());
    byId("open-puzzles").hidden = !round || answers.puzzles.length < 2;
    const streak = streakOf(answers);
    const streakText = streak ? `streak: ${counted(streak, "day")}` : "";
    const heading = round ? [nameOf(answers, number), round.puzzle.name, streakText] : [];
    setText("heading", heading.filter(Boolean).join(" · "));
    byId("next").hidden = number + 1 >= openCount(answers);
  }

  #draw() {
    const round = this.#round;
    this.#drawHeader();
    byId("game").hidden = !round;
    if (!round) return;
    setText("shared", round.isOver ? this.shared : "");
    drawRound(round, this.#isWaiting);
  }
}

/** @param {string} hash */
function setAddress(hash) {
  try {
    history.replaceState(null, "", location.href.split("#")[0] + hash);
  } catch {
    // A sandboxed frame has no address to change.
  }
}

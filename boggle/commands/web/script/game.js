// The puzzle that is open: its clock, its moves, and saving them.

/** @import { Answers } from "./answers.js" */
import { whyNoPuzzle } from "./address.js";
import { nameOf, openCount, today } from "./days.js";
import { byId, counted, part, setText } from "./elements.js";
import { askToKeepEntries, savingFails } from "./entries.js";
import { Entry } from "./entry.js";
import { drawClock, drawRound, tell } from "./panel.js";
import { Round } from "./round.js";
import { progressIn, Store } from "./storage.js";
import { markPlayed, streakOf } from "./streak.js";
import { celebrate, themeTask } from "./theme.js";
import { drawBoard, drawPath } from "./tray.js";
import { latestHintText, reviewText, sharedText, verdictText } from "./wording.js";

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

  /** As it is stored. @param {number} number */
  roundOf(number) {
    const puzzle = this.answers.puzzles[number];
    return puzzle ? new Round(this.answers, puzzle, this.store.load(number)) : null;
  }

  /** @param {number} number -1 for none. */
  open(number) {
    part("sure", HTMLDialogElement).close(); // it asked about what was open before
    this.#tickedAt = null;
    this.number = number;
    this.#round = this.roundOf(number);
    if (this.#round) {
      drawBoard(this.#round.puzzle);
      this.#entry.clear();
      this.#tellStart();
    }
    // A board that has no words, or was finished under another date, cannot break the streak.
    if (this.#round?.state === "done") markPlayed(this.answers, number);
    this.#draw();
  }

  tryAgain() {
    if (this.roundOf(this.number)?.state === "blank") this.store.save(this.number, progressIn({}));
    this.open(this.number);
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
    if (round?.isOver) tell(reviewText(round), "meaning");
    else tell(round ? themeTask(round) : "", "task");
  }

  /** @param {(round: Round) => void} change */
  #move(change) {
    this.catchUp();
    const round = this.#round;
    if (!round || round.isOver) return;
    const themeBefore = round.themeFound.length;
    change(round);
    this.store.save(this.number, round.progress);
    if (round.progress.found.length) {
      markPlayed(this.answers, this.number);
      // A browser may put the question to the player, who has no time for it on the clock.
      if (round.isOver || !this.answers.seconds) askToKeepEntries();
    }
    this.#draw();
    if (!round.isOver) return;
    this.#tickedAt = null;
    // The news of a theme word stays, if that was the last word.
    if (round.themeFound.length === themeBefore) this.#tellStart();
    byId("result-heading").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {string} word */
  #guess(word) {
    this.tick();
    this.#move((round) => {
      const [before, verdict] = [round.rank, round.guess(word)];
      const promotion = round.rank === before ? "" : `. ${round.rank}!`;
      const kind = ["good", "theme", "bonus"].includes(verdict) ? verdict : "bad";
      tell(verdictText(round, word, verdict) + promotion, kind);
      if (verdict === "theme") celebrate(round, word);
    });
  }

  hint() {
    if (!this.playing) return;
    this.#move((round) => {
      tell(round.takeHint() ? latestHintText(round) : "There are no more hints");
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
    const soFar = this.#round?.isOver ? "" : ", so far";
    const heading = `${document.title}, ${nameOf(this.answers, this.number)}${soFar}`;
    return this.#round ? sharedText(this.#round, heading) : "";
  }

  #notice() {
    const { answers, number } = this;
    if (number < 0) return whyNoPuzzle(answers);
    if (savingFails()) return "This browser does not let the page save your progress.";
    if (!answers.firstDay) return "";
    const hasEnded = today(answers) >= answers.puzzles.length;
    return hasEnded ? "There are no new puzzles. All the earlier ones are open." : "";
  }

  #drawHeader() {
    const { answers, number } = this;
    const round = this.#round;
    setText("notice", this.#notice());
    const latest = openCount(answers) - 1;
    byId("open-puzzles").hidden = round ? answers.puzzles.length < 2 : latest < 0;
    byId("today").hidden = !answers.firstDay || latest < 0 || number === latest;
    byId("today").className = this.roundOf(latest)?.state === "new" ? "main" : "";
    setText("today", latest === today(answers) ? "Today’s puzzle" : "Latest puzzle");
    const streak = streakOf(answers);
    const streakText = streak ? `streak: ${counted(streak, "day")}` : "";
    const heading = round ? [nameOf(answers, number), round.puzzle.name, streakText] : [];
    setText("heading", heading.filter(Boolean).join(" · "));
    byId("next").hidden = number >= latest;
  }

  #draw() {
    const round = this.#round;
    this.#drawHeader();
    byId("game").hidden = !round;
    if (!round) return;
    setText("shared", round.state === "done" ? this.shared : "");
    byId("no-word").hidden = byId("again").hidden = round.state !== "blank";
    byId("share").hidden = round.state === "blank";
    drawRound(round, this.#isWaiting);
  }
}

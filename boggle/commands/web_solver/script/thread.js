// Asks the solver on another thread, so that no board can hold up the typing.

/** @import { Answer, Question } from "./worker.js" */
import { byId } from "../../web/script/elements.js";

const PATIENCE = 1000; // milliseconds that a board may keep the next one waiting
const BROKEN = "the solver cannot run: this browser is too old, or the file is damaged";

export class Thread {
  source = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""]));
  /** @type {Worker | null} */
  worker = null;
  isBusy = false;
  /** Of the questions that came while it was busy, only the last matters.
   * @type {Question | null} */
  waiting = null;
  timer = 0;

  /** @param {(answer: Answer) => void} show */
  constructor(show) {
    this.show = show;
  }

  start() {
    const worker = new Worker(this.source);
    worker.onmessage = ({ data }) => (this.waiting ? this.send(this.waiting) : this.settle(data));
    worker.onerror = () => {
      this.settle({ best: [], total: 0, fault: BROKEN });
      this.stop();
    };
    return worker;
  }

  /** @param {Question} question */
  ask(question) {
    if (!this.isBusy) return this.send(question);
    if (!this.waiting) this.timer = setTimeout(() => this.stop(), PATIENCE);
    this.waiting = question;
  }

  /** @param {Question} question */
  send(question) {
    clearTimeout(this.timer);
    Object.assign(this, { isBusy: true, waiting: null });
    this.worker ??= this.start();
    this.worker.postMessage(question);
  }

  /** @param {Answer} answer */
  settle(answer) {
    this.isBusy = false;
    this.show(answer);
  }

  stop() {
    this.worker?.terminate();
    this.worker = null;
    if (this.waiting) this.send(this.waiting);
  }
}

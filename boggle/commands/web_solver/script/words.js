// The board's words: the list, and the one whose path is on the tray.

/** @import { Draft } from "./draft.js" */
/** @import { Answer, Found } from "./worker.js" */
import { byId, counted, make, part, setText, unpacked } from "../../web/script/elements.js";
import { drawPath } from "../../web/script/tray.js";
import { hasValues } from "./setup.js";
import { Thread } from "./thread.js";

const FIRST_WORDS = 60;

function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** For a screen reader. @param {Found["path"]} path */
function directions(path) {
  const steps = path.map(([y, x], at) => {
    const last = path[at - 1];
    if (!last) return `From row ${y + 1}, column ${x + 1}`;
    return `${["up", "", "down"][y - last[0] + 1]} ${["left", "", "right"][x - last[1] + 1]}`.trim();
  });
  return `${steps.join(", ")}.`;
}

/** The solver's own message would speak of the command line. @param {Draft} draft */
function unscorable({ game, cells }) {
  const tiles = cells.filter((tile) => tile !== null);
  if (hasValues(game) || tiles.some((tile) => tile.value !== null)) return "";
  if (!tiles.some((tile) => tile.bonuses.join().includes("l"))) return "";
  return `${game.title} has no letter bonuses: take them off, or choose another game`;
}

export class Words {
  thread = new Thread((answer) => this.take(answer));
  /** @type {Answer} */
  answer = { best: [], total: 0 };
  count = FIRST_WORDS;
  at = 0;
  /** @type {Promise<string> | undefined} */
  meanings;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    setTimeout(() => counted(0, "word")); // the first number is slow to write, and here there is time
    byId("next").addEventListener("click", () => this.go(this.at + 1));
    byId("previous").addEventListener("click", () => this.go(this.at - 1));
    byId("order").addEventListener("change", () => this.start());
    byId("more").addEventListener("click", () => {
      byId("found").focus();
      this.go(this.count);
    });
  }

  /** With the best word of the board as it now is. */
  start() {
    Object.assign(this, { at: 0, count: FIRST_WORDS });
    this.ask();
  }

  ask() {
    const { text: board, game } = this.draft;
    const order = part("order", HTMLSelectElement).value === "length" ? "length" : "points";
    byId("solver").classList.add("busy");
    byId("words").ariaBusy = "true";
    this.thread.ask({ board, game: game.name, order, count: this.count });
  }

  /** @param {Answer} answer */
  take(answer) {
    const { best, total } = answer;
    const fault = answer.fault && (unscorable(this.draft) || answer.fault);
    const isBlank = !this.draft.cells.some(Boolean);
    this.answer = answer;
    byId("solver").className = total ? "" : "wordless";
    byId("words").ariaBusy = "false";
    byId("words").replaceChildren(...best.map((found, at) => this.item(found, at)));
    byId("more").hidden = best.length === total;
    byId("prompt").hidden = !isBlank || !!fault;
    setText("fault", fault ? `${fault.replace(/^./, (first) => first.toUpperCase())}.` : "");
    setText("none", isBlank || total || fault ? "" : "No words yet");
    setText("count", counted(total, "word"));
    this.draw();
  }

  /** @param {Found} found @param {number} at */
  item({ word, points }, at) {
    const ariaLabel = `${word}, ${counted(points, "point")}`;
    const figure = make("small", {}, points.toLocaleString("en"));
    const onclick = () => this.go(at);
    return make("li", {}, make("button", { type: "button", ariaLabel, onclick }, word, figure));
  }

  /** @param {number} at */
  go(at) {
    if (at < 0 || at >= this.answer.total) return;
    this.at = at;
    setText("notice", ""); // it stands where the meaning does
    if (this.thread.isBusy) return;
    if (at < this.count) return this.draw();
    this.count *= 2;
    this.ask();
  }

  draw() {
    this.at = Math.max(Math.min(this.at, this.answer.best.length - 1), 0);
    const { at, answer, draft } = this;
    const found = answer.best[at];
    const button = byId("words").querySelectorAll("button")[at];
    byId("words").querySelector("[aria-current]")?.removeAttribute("aria-current");
    button?.setAttribute("aria-current", "true");
    button?.scrollIntoView({ block: "nearest" });
    byId("previous").ariaDisabled = `${at === 0}`;
    byId("next").ariaDisabled = `${at + 1 >= answer.total}`;
    byId("word").style.setProperty("--letters", `${found?.length}`);
    setText("word", found?.word ?? "");
    setText("points", found ? counted(found.points, "point") : "");
    setText("directions", found ? directions(found.path) : "");
    drawPath(draft, found?.path.map(([y, x]) => y * draft.columns + x) ?? []);
    this.explain();
  }

  /** The meanings are unpacked after the first answer, which need not wait for them. */
  async explain() {
    this.meanings ??= painted().then(() => unpacked(byId("meanings").textContent ?? ""));
    const lines = await this.meanings;
    const word = this.answer.best[this.at]?.word;
    const meaning = word && new RegExp(`^${word}[ ,:]+(.*)`, "mu").exec(lines)?.[1];
    setText("meaning", meaning?.replace(/^\(from (\S+)\)/, "$1") ?? "");
  }
}

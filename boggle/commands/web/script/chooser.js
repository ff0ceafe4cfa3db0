// The dialog of all puzzles: a list, or a calendar up to this month.

/** @import { Answers } from "./answers.js" */
/** @import { Store } from "./storage.js" */
import { dateOf, dateText, nameOf, openCount } from "./days.js";
import { byId, make, part } from "./elements.js";
import { Round } from "./round.js";

/**
 * @param {Answers} answers
 * @param {Store} store
 * @param {number} current
 * @param {(number: number) => void} choose
 */
export function showChooser(answers, store, current, choose) {
  const dialog = part("puzzles", HTMLDialogElement);
  const open = openCount(answers);
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  for (const [number, puzzle] of answers.puzzles.entries()) {
    const date = answers.firstDay ? dateOf(answers, number) : null;
    const month = date ? dateText(date, { month: "long", year: "numeric" }) : "";
    if (number >= open && !lists.has(month)) break;
    const round = new Round(answers, puzzle, store.load(number));
    const isBegun = round.progress.found.length > 0 || round.progress.spent > 0;
    const state = number >= open ? "closed" : round.isOver ? "done" : isBegun ? "begun" : "";
    const name = [nameOf(answers, number), state !== "closed" && puzzle.name].filter(Boolean);
    const button = make("button", { type: "button", className: state, disabled: number >= open });
    button.append(date ? `${date.getUTCDate()}` : name.join(": "));
    button.ariaLabel = [...name, state].filter(Boolean).join(", ");
    button.ariaCurrent = number === current ? "true" : null;
    button.addEventListener("click", () => {
      dialog.close();
      choose(number);
    });
    const item = make("li", {}, button);
    if (!lists.has(month)) {
      lists.set(month, make("ul", { className: date ? "month" : "" }));
      if (date) item.style.gridColumn = `${date.getUTCDay() || 7}`; // weeks start on Monday
    }
    lists.get(month)?.append(item);
  }
  const latestFirst = [...lists].reverse();
  byId("choices").replaceChildren(
    ...latestFirst.flatMap(([month, list]) => (month ? [make("h3", {}, month), list] : [list])),
  );
  dialog.showModal();
  const chosen = dialog.querySelector("[aria-current]");
  if (chosen instanceof HTMLElement) chosen.focus();
}

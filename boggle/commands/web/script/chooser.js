// The dialog of all puzzles: a list, or a calendar up to this month.

/** @import { Game } from "./game.js" */
import { dateOf, dateText, dayOf, nameOf, openCount, today } from "./days.js";
import { byId, make, part } from "./elements.js";
import { playedDays } from "./streak.js";

/** Weeks start on Monday, as 2024 did. @param {string} month @param {HTMLElement} days */
function monthSection(month, days) {
  const names = [1, 2, 3, 4, 5, 6, 7].map((day) =>
    make("li", {}, dateText(new Date(Date.UTC(2024, 0, day)), { weekday: "short" })),
  );
  const weekdays = make("ul", { ariaHidden: "true" }, ...names); // each day's label has its date
  return make("section", {}, make("div", {}, make("h3", {}, month), weekdays), days);
}

/** @param {Game} game @param {number} number @param {boolean} isPlayed */
function choiceButton(game, number, isPlayed) {
  const { answers } = game;
  const disabled = number >= openCount(answers);
  const state = disabled ? "closed" : (game.roundOf(number)?.state ?? "new");
  const name = [nameOf(answers, number), !disabled && answers.puzzles[number]?.name];
  const isToday = number === today(answers);
  const told = { closed: "closed", new: "", begun: "begun", blank: "no word", done: "finished" };
  const label = [...name, isToday && "today", told[state], isPlayed && "counts for the streak"];
  const button = make("button", { type: "button", className: state, disabled });
  button.classList.toggle("today", isToday);
  button.classList.toggle("played", isPlayed);
  button.ariaLabel = label.filter(Boolean).join(", ");
  button.ariaCurrent = number === game.number ? "true" : null;
  if (answers.firstDay) button.append(`${dateOf(answers, number).getUTCDate()}`);
  else button.append(name.filter(Boolean).join(": "));
  return button;
}

/** @param {Game} game @param {(number: number) => void} choose */
export function showChooser(game, choose) {
  const { answers } = game;
  const dialog = part("puzzles", HTMLDialogElement);
  const played = playedDays();
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  for (const number of answers.puzzles.keys()) {
    const date = answers.firstDay ? dateOf(answers, number) : null;
    const month = date ? dateText(date, { month: "long", year: "numeric" }) : "";
    if (number >= openCount(answers) && !lists.has(month)) break;
    const button = choiceButton(game, number, dayOf(answers, number) in played);
    button.addEventListener("click", () => {
      dialog.close();
      choose(number);
    });
    const item = make("li", {}, button);
    if (!lists.has(month)) {
      lists.set(month, make("ul"));
      if (date) item.style.gridColumn = `${date.getUTCDay() || 7}`;
    }
    lists.get(month)?.append(item);
  }
  const latestFirst = [...lists].reverse();
  byId("choices").replaceChildren(
    ...latestFirst.map(([month, list]) => (month ? monthSection(month, list) : list)),
  );
  dialog.classList.toggle("daily", answers.firstDay !== null);
  dialog.showModal();
  const chosen = dialog.querySelector("[aria-current]");
  if (chosen instanceof HTMLElement) chosen.focus();
}

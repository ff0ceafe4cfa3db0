// Fills in the help with this page's rules.

/** @import { Answers } from "./answers.js" */
import { byId, make, part, setText } from "./elements.js";

/** @param {Answers} answers */
export function writeHelp({ minLength, moves, points, tileRules, vocabulary, puzzles }) {
  setText("rules", `Find words of ${minLength} letters or more. ${moves}`);
  const rows = points.map((row) => make("tr", {}, ...row.map((text) => make("td", {}, text))));
  part("points", HTMLTableElement).tBodies[0]?.append(...rows);
  byId("points").hidden = !rows.length;
  const values = rows.length ? "Each letter adds its value." : "Each letter scores its value.";
  setText("scoring", `${puzzles.some((each) => each.values) ? values : ""} ${tileRules}`);
  byId("about-bonus").hidden = vocabulary === "all";
  byId("about-theme").hidden = !puzzles.some((each) => each.theme.length);
  byId("open-help").hidden = false;
}

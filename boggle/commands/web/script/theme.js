// A puzzle's theme words: what is said of them, and what happens when one is found.

/** @import { Round } from "./round.js" */
import { lengthOf } from "./answers.js";
import { byId, counted, setText } from "./elements.js";
import { tileButtons } from "./tray.js";

const HOP = { duration: 450, easing: "ease-in-out" };
const NEXT_HOP = 90; // milliseconds

/** @param {Round} round */
export function themeTitle({ theme }) {
  return theme.length > 1 ? "Theme words" : "Theme word";
}

/** @param {Round} round */
function themeStars({ theme, themeFound }) {
  return "★".repeat(themeFound.length).padEnd(theme.length, "☆");
}

/** @param {Round} round */
function themeStanding(round) {
  const [found, all] = [round.themeFound.length, round.theme.length];
  if (all > 1) return `Theme words: ${found} of ${all} found`;
  return `Theme word ${found ? "found" : "not found"}`;
}

/** A line to share, or none. It has no letter of a word. @param {Round} round */
export function themeResult(round) {
  return round.theme.length ? [`${themeStars(round)} ${themeStanding(round)}`] : [];
}

/** Gives only the lengths of those that are missing. @param {Round} round */
export function themeTask(round) {
  const lengths = round.missing(round.theme).map(lengthOf);
  if (lengths.length > 1) return `Find ${lengths.length} theme words`;
  return lengths.length ? `Find the theme word: ${counted(lengths[0] ?? 0, "letter")}` : "";
}

/** @param {Round} round */
export function drawTheme(round) {
  const { theme, themeFound, isOver } = round;
  byId("stars").hidden = !theme.length;
  byId("stars").ariaLabel = themeStanding(round);
  setText("stars", theme.length > 3 ? `★ ${themeFound.length}/${theme.length}` : themeStars(round));
  setText("theme", isOver ? "" : themeTask(round));
  const cells = themeFound.flatMap((word) => round.bestPath(word));
  for (const [cell, button] of tileButtons().entries())
    button.classList.toggle("theme", cells.includes(cell));
}

/** Its tiles hop, one after another. @param {Round} round @param {string} word */
export function celebrate(round, word) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const hop = { transform: ["none", "translateY(-18%) scale(1.12)", "none"] };
  for (const [step, cell] of round.bestPath(word).entries())
    tileButtons()[cell]?.animate(hop, { ...HOP, delay: step * NEXT_HOP });
}

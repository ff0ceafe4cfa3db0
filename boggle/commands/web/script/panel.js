// Draws how a round stands: the score, the words left, and the lists of words.

/** @import { Round } from "./round.js" */
import { factsOf, lengthOf } from "./answers.js";
import { byId, counted, make, part, setText } from "./elements.js";
import { drawTheme, themeTitle } from "./theme.js";
import { drawPath } from "./tray.js";
import { endingText, hintsText, minutes } from "./wording.js";

const HURRY_SECONDS = 10;

/** @param {string} text @param {string} kind */
export function tell(text, kind = "") {
  byId("verdict").replaceChildren(make("span", {}, text)); // a new node is read out again
  byId("verdict").className = kind;
}

/** @param {Round} round */
export function drawClock(round) {
  byId("clock").hidden = !round.answers.seconds || round.isOver;
  byId("clock").classList.toggle("hurry", round.secondsLeft <= HURRY_SECONDS);
  setText("clock", round.answers.seconds ? minutes(round.secondsLeft) : "");
}

/** @param {Round} round @param {string} word */
function wordButton(round, word) {
  const [points, [meaning]] = [round.pointsOf([word]), factsOf(round.answers, word)];
  const shown = round.shown(word);
  const ariaLabel = points ? `${word}, ${counted(points, "point")}` : word;
  const button = make("button", { type: "button", ariaLabel }, shown);
  if (points) button.append(" ", make("small", {}, points.toLocaleString("en")));
  button.addEventListener("click", () => {
    for (const each of byId("lists").querySelectorAll("button")) each.ariaCurrent = null;
    button.ariaCurrent = "true";
    if (round.isOver) drawPath(round.puzzle, round.bestPath(word));
    tell(meaning || shown, "meaning");
  });
  return button;
}

/** The player may want to go on looking. @param {Round} round @param {string} word */
function coveredButton(round, word) {
  const cover = make("button", { type: "button" }, `Show it (${lengthOf(word)} letters)`);
  cover.addEventListener("click", () => {
    const button = wordButton(round, word);
    cover.replaceWith(button);
    button.focus({ preventScroll: true });
    button.click();
  });
  return cover;
}

/** @param {Round} round @param {string} title @param {string[]} words */
function wordList(round, title, words, buttonOf = wordButton) {
  const heading = make("h2", {}, `${title} (${words.length})`);
  const items = words.map((word) => make("li", {}, buttonOf(round, word)));
  return words.length
    ? [make("section", {}, heading, make("ul", { ariaLabel: title }, ...items))]
    : [];
}

/** @param {Round} round @param {boolean} isWaiting For its clock to be started. */
export function drawRound(round, isWaiting) {
  const { answers, puzzle, isOver, score, nextRank } = round;
  byId("game").className = isOver ? "over" : isWaiting ? "waiting" : "";
  byId("result").hidden = !isOver;
  byId("entry").hidden = byId("to-find").hidden = isOver;
  byId("start").hidden = isOver || !isWaiting;
  byId("pause").hidden = !answers.seconds || isWaiting;
  for (const id of ["entry", "hint"]) byId(id).inert = isWaiting;
  byId("word").classList.toggle("capitals", answers.unaccented !== null);
  byId("word").lang = answers.turkish ? "tr" : "en";
  setText("start", round.progress.spent ? "Go on" : "Start");

  setText("rank", round.rank);
  const toGo = nextRank && `${(nextRank[1] - score).toLocaleString("en")} to ${nextRank[0]}`;
  setText("next-rank", (!isOver && toGo) || "");
  setText("score", counted(score, "point"));
  Object.assign(part("progress", HTMLProgressElement), {
    max: (isOver || !nextRank ? round.bestScore : nextRank[1]) || 1,
    value: Math.max(score, 0),
  });
  drawClock(round);
  drawTheme(round);

  setText("left-heading", `${counted(round.missing().length, "word")} left`);
  byId("left").replaceChildren(
    ...round.byLength.map(({ name, found, all }) =>
      make("li", {}, `${name} letters: `, make("strong", {}, `${all - found}`)),
    ),
  );
  setText("hints", hintsText(round));
  setText("values", isWaiting ? "" : puzzle.values && `Letters score ${puzzle.values}`);
  setText("hint", `Hint (−${puzzle.hintCost.toLocaleString("en")})`);
  setText("result-heading", endingText(round));
  const isTheme = (/** @type {string} */ word) => round.theme.includes(word);
  const isPlain = (/** @type {string} */ word) => !isTheme(word);
  const missed = isOver ? round.missing() : [];
  byId("lists").replaceChildren(
    ...wordList(round, `${themeTitle(round)} found`, round.themeFound),
    ...wordList(round, `${themeTitle(round)} missed`, missed.filter(isTheme), coveredButton),
    ...wordList(round, "Missed", missed.filter(isPlain)),
    ...wordList(round, "Found", round.found.filter(isPlain).reverse()),
    ...wordList(round, "Bonus words found", round.bonusFound.reverse()),
    ...wordList(round, "Bonus words missed", isOver ? round.missing(puzzle.bonus) : []),
  );
}

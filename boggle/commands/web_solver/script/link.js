// The game and the board in the page's address, as #board=pers/latg/sine/ters&game=hunt.

/** @import { Draft } from "./draft.js" */
import { SETUP } from "./setup.js";

/** @param {Draft} draft */
export function linkTo({ text, game }) {
  const board = encodeURIComponent(text).replaceAll("%2F", "/").replaceAll("%3A", ":");
  return `#board=${board}&game=${encodeURIComponent(game.name)}`;
}

/** @param {Draft} draft @returns {string} What is wrong with the link, if anything. */
export function followLink(draft) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [name, board] = [link.get("game"), link.get("board")];
  const game = SETUP.games.find((each) => name === null || each.name === name);
  draft.clear();
  draft.choose(game ?? SETUP.games[0]);
  try {
    if (board !== null) draft.fill(draft.rowsIn(board));
  } catch (error) {
    return `This link's board cannot be read. ${/** @type {Error} */ (error).message}`;
  }
  if (!game)
    return `This page lacks the link's game, “${name?.slice(0, 20)}”, and uses ${draft.game.title}.`;
  return link.size && !name && !board ? "This link names no game and no board." : "";
}

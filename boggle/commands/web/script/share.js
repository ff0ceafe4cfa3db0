// Hands a result, and the link to its puzzle, to a friend.

/** @import { Game } from "./game.js" */
import { addressOf, linkTo } from "./address.js";
import { byId, part, setText } from "./elements.js";
import { tell } from "./panel.js";

/** @param {Game} game */
export async function share(game) {
  const isOnTheWeb = location.protocol.startsWith("http");
  const link = isOnTheWeb ? `\n${linkTo(addressOf(game.answers, game.number))}` : "";
  const text = game.shared + link;
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      game.pause();
      return await navigator.share({ text });
    }
    await navigator.clipboard.writeText(text);
    tell("Copied. Paste it to a friend.", "meaning");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // the player's choice
    game.pause();
    setText("to-copy", text);
    part("copy", HTMLDialogElement).showModal();
    getSelection()?.selectAllChildren(byId("to-copy"));
  }
}

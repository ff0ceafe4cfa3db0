// What answers.py worked out, and the spelling that typed words are compared in.

/**
 * @typedef {object} Puzzle
 * @property {string} key
 * @property {string} name The board's id, or nothing.
 * @property {number} columns
 * @property {string[]} tiles What each spells; nothing if it is blocked.
 * @property {string[]} labels
 * @property {string} values
 * @property {string[]} words Those to find, in the order that hints offer them.
 * @property {string[]} bonus
 * @property {[string, number][]} ranks Each with its score, rising from 0.
 */

/** @typedef {[points: number, meaning: string, hintLengths: number[]]} Facts */

/**
 * @typedef {object} Answers
 * @property {string} key
 * @property {string | null} firstDay
 * @property {number | null} seconds
 * @property {number} minLength
 * @property {number} hintCost
 * @property {string} points
 * @property {string} vocabulary
 * @property {boolean} turkish
 * @property {Record<string, string> | null} unaccented Null unless accents are folded.
 * @property {Puzzle[]} puzzles
 * @property {Map<string, Facts>} facts
 */

/** @param {string} packed @returns {Promise<Answers>} */
export async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const answers = await new Response(stream).json();
  return { ...answers, facts: new Map(answers.facts) };
}

/** @param {Answers} answers @param {string} word @returns {Facts} */
export function factsOf(answers, word) {
  return answers.facts.get(word) ?? [0, "", []];
}

/** As Spelling.fold does in Python. @param {Answers} answers @param {string} typed */
export function spelled({ turkish, unaccented }, typed) {
  const capitals = typed.trim().normalize("NFC");
  const paired = (turkish ? capitals.replaceAll("I", "ı") : capitals).replaceAll("İ", "i");
  const lower = paired.toLowerCase().replaceAll("ς", "σ").normalize("NFC");
  if (!unaccented) return lower;
  const plain = lower.normalize("NFKD").replace(/\p{M}/gu, "");
  return [...plain].map((letter) => unaccented[letter] ?? letter).join("");
}

/** @param {string} word */
export function lengthOf(word) {
  return [...word].length;
}

// Runs on a thread of its own, behind the text of the solver's module.

/** @typedef {[row: number, column: number][]} Path */
/** @typedef {{words: string[], points: number[], paths: Record<string, Path>}} Solved */
/** @typedef {{board: string, game: string, order: "points" | "length", count: number}} Question */
/** @typedef {{word: string, points: number, path: Path, length: number}} Found */
/** @typedef {{best: Found[], total: number, fault?: string}} Answer */

/** @param {(board: string, options: {game: string, paths: true}) => Solved} solver */
export function serve(solver) {
  /** @type {Found[]} */
  let all = [];
  let solved = "";

  /** Only the words in sight are sent, however many there are.
   * @param {Question} question @returns {Answer} */
  const answer = ({ board, game, order, count }) => {
    if (solved !== `${board} ${game}`) {
      const { words, points, paths } = solver(board, { game, paths: true });
      all = words.map((word, at) => ({
        word,
        points: points[at] ?? 0,
        path: paths[word] ?? [],
        length: [...word].length,
      }));
      solved = `${board} ${game}`;
    }
    all.sort((a, b) => b[order] - a[order] || b.points - a.points || b.length - a.length);
    return { best: all.slice(0, count), total: all.length };
  };

  self.onmessage = ({ data }) => {
    try {
      postMessage(answer(data));
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "Error") throw error; // no fault of the board
      postMessage({ best: [], total: 0, fault: error.message });
    }
  };
}

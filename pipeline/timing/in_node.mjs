// node in_node.mjs MODULE score|solve BOARDS: prints the total score of the file's boards.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [file, work, boards] = process.argv.slice(2);
const { score, solve } = await import(pathToFileURL(file));
const scoreOf =
  work === "score" ? score : (board) => solve(board).points.reduce((sum, each) => sum + each, 0);
let total = 0;
for (const board of readFileSync(boards, "utf8").trim().split("\n")) total += scoreOf(board);
console.log(total);

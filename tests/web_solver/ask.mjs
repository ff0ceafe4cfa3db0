// Reads calls to boggle.mjs, [[function, ...arguments], ...], and prints their answers as JSON.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const module = await import(pathToFileURL("boggle.mjs"));

function answer([name, ...values]) {
  try {
    return module[name](...values);
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return { error: error.message };
  }
}

const calls = JSON.parse(readFileSync(0, "utf8"));
const answers = calls.map(answer);
// After so many boards the module builds its table, and takes the quick walks.
for (let board = 0; board < 1000; board++) module.score("./");
deepStrictEqual(calls.map(answer), answers);
console.log(JSON.stringify(answers));

// Reads calls to boggle.mjs, [[function, ...arguments], ...], and prints their answers as JSON.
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

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));

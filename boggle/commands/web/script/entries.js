// Named values in the browser's storage, or in memory where that is forbidden or full.

/** @type {Map<string, string>} */
const unsaved = new Map();

export function savingFails() {
  return unsaved.size > 0;
}

/** What follows `start` in each name that has it. @param {string} start */
export function entryNames(start) {
  const names = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage)) names.add(name);
  } catch {
    // Memory has all that there is.
  }
  const wanted = [...names].filter((name) => name.startsWith(start));
  return wanted.map((name) => name.slice(start.length)).sort();
}

/** Empty if it is missing or damaged. @param {string} name @returns {Record<string, unknown>} */
export function readEntry(name) {
  try {
    return { ...JSON.parse(unsaved.get(name) ?? localStorage.getItem(name) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {string} name @param {object} value */
export function writeEntry(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

let hasAskedToKeep = false;

/** Otherwise a browser may clear them when it is short of room. Only HTTPS pages can ask. */
export function askToKeepEntries() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

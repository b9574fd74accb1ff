/** Reads what was stored, or null. A browser may refuse storage altogether.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @returns {Record<string, string> | null}
 */
export function recall(where, key) {
  try {
    return JSON.parse(window[where].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {Record<string, string> | null} value
 */
export function store(where, key, value) {
  try {
    window[where].setItem(key, JSON.stringify(value));
  } catch {
    // It then lasts only as long as the page.
  }
}

const KEY = "quint settings";

/** What this browser's player prefers. */
export const settings = {
  name: "",
  palette: "green",
  letters: "pixel",
  pace: "normal",
  alert: "on",
  ...recall("localStorage", KEY),
};

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes = {}) {
  store("localStorage", KEY, Object.assign(settings, changes));
  document.documentElement.dataset.palette = settings.palette;
  document.documentElement.dataset.letters = settings.letters;
}

/** Whether a text has a name as whole words. @param {string} text @param {string} name */
export function mentions(text, name) {
  const spaced = (/** @type {string} */ words) => ` ${words} `.replace(/[^\p{L}\p{N}]+/gu, " ");
  return spaced(text).includes(spaced(name));
}

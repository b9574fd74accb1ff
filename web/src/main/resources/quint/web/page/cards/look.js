// The pack that is being played: its cards, its words and its pictures.

/** @import { Kind, Look } from "../types/look.js" */
/** @import { Card } from "../types/wire.js" */

/** @type {Kind} */
const HIDDEN = {
  id: "?",
  name: "A hidden card",
  text: "",
  role: "CARD",
  value: 0,
  hasValue: false,
  shown: true,
  tags: [],
  constants: {},
  index: null,
  ability: [],
  gauge: null,
};

/** @type {Look} */
export let look = {
  words: { about: "", goal: "", howToPlay: [], valueName: "", slots: 0 },
  decks: {},
  playerCounter: null,
  kinds: [],
  constants: [],
  states: [],
  signs: {},
  legend: [],
  pictures: {},
};

/** @type {Map<string, Kind>} */
let kinds = new Map();

/** @param {Look} loaded */
export function setLook(loaded) {
  look = loaded;
  kinds = new Map([{ ...HIDDEN }, ...loaded.kinds].map((kind) => [kind.id, kind]));
}

/** @param {{id: string}} card */
export function kindOf(card) {
  return kinds.get(card.id) ?? HIDDEN;
}

/** @param {Card} card */
export function isHidden(card) {
  return kindOf(card).id === HIDDEN.id;
}

/** Whether there is more to read of a card than its face has room for. @param {Card} card */
export function hasWords(card) {
  return kindOf(card).text !== "";
}

/**
 * Looks a pack's word up. It may be one that every object inherits, such as "constructor".
 *
 * @template T
 * @param {Record<string, T> | undefined} record
 * @param {string} key
 */
export function entry(record, key) {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

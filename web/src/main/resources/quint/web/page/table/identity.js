// The host names a card only by its place. To be seen moving, it needs a key that follows it.

/** @import { Beat, PileId, Place, Table } from "../types/wire.js" */
import { contents, indexOf, pileOf } from "./places.js";

/** @type {Map<PileId, number[]>} */
const keys = new Map();
let lastKey = 0;

/** Where each card was before the last beat, if that moved it. @type {Map<number, Place | null>} */
export const origins = new Map();

/** @param {PileId} pile */
function keysOf(pile) {
  const known = keys.get(pile) ?? [];
  keys.set(pile, known);
  return known;
}

/** @param {Place} place */
export function keyAt(place) {
  return (keysOf(pileOf(place))[indexOf(place)] ??= ++lastKey);
}

export function forgetCards() {
  keys.clear();
  origins.clear();
}

/** @param {Table} before @param {Beat} beat */
export function followMoves(before, beat) {
  before.piles.flatMap(contents).forEach(({ place }) => keyAt(place));
  origins.clear();
  for (const { from, to } of beat.moves) {
    const key = (from && keysOf(pileOf(from)).splice(indexOf(from), 1)[0]) || ++lastKey;
    if (to) {
      keysOf(pileOf(to)).splice(indexOf(to), 0, key);
    }
    if (!origins.has(key)) {
      origins.set(key, from);
    }
  }
}

// Finds things on a table.

/** @import { Pile, PileId, Place, Table } from "../types/wire.js" */

/** @param {Place} place */
export function pileOf(place) {
  return place.slice(0, place.lastIndexOf("/"));
}

/** @param {Place} place */
export function indexOf(place) {
  return Number(place.slice(place.lastIndexOf("/") + 1));
}

/** A player, or null for the table. @param {Place | PileId} id */
export function holderOf(id) {
  return id.startsWith("table/") ? null : parseInt(id);
}

/** @param {Pile} pile */
export function nameOf(pile) {
  return pile.id.slice(pile.id.indexOf("/") + 1);
}

/** @param {Table} table @param {PileId} id */
export function findPile(table, id) {
  return table.piles.find((pile) => pile.id === id);
}

/** The cards and then the markers of a pile, with their places. @param {Pile} pile */
export function contents(pile) {
  return [...pile.cards, ...pile.markers].map((card, index) => ({
    card,
    place: `${pile.id}/${index}`,
  }));
}

/** @param {Table} table @param {Place} place */
export function cardAt(table, place) {
  const pile = findPile(table, pileOf(place));
  const index = indexOf(place);
  return pile && (pile.cards.at(index) ?? pile.markers.at(index - pile.cards.length));
}

/** @param {Pile} pile */
export function topIndex(pile) {
  return pile.like === "DECK" ? 0 : pile.cards.length - 1;
}

/** The cards and the lasting effects that are attached to a card. @param {Table} table @param {Place} host */
export function attachedTo(table, host) {
  return table.piles
    .filter((pile) => pile.like === "BOARD")
    .flatMap(contents)
    .filter(({ card }) => card.host === host)
    .map(({ place }) => place);
}

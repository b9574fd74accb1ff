// Which piles get room for each of their cards. The others are drawn small, as one thing to tap.

/** @import { Pile } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
import { state } from "../state.js";
import { holderOf, nameOf } from "./places.js";

/** A player's further rows are drawn small while they have no more cards than this. */
const FEW = 2;
const MOST_IN_A_LINE = 8;

/** @param {Game} game @param {number | null} holder */
export function pilesOf({ table }, holder) {
  return table.piles.filter(
    (pile) => pile.used && holderOf(pile.id) === holder && !isPlaying(pile),
  );
}

/** Whether a pile is the one where played cards wait to take effect. @param {Pile} pile */
export function isPlaying(pile) {
  return nameOf(pile) === "playing";
}

/** @param {Game} game @param {Pile} pile */
export function isOwnHand(game, pile) {
  const { viewer } = game.view;
  return viewer !== null && pile === pilesOf(game, viewer).find((own) => own.like === "HAND");
}

/** @param {Game} game @param {Pile} pile */
export function isSpreadOut(game, pile) {
  const holder = holderOf(pile.id);
  if (pile.look === "STACK" || !pile.used) {
    return false;
  } else if (holder === null || isPlaying(pile) || isOwnHand(game, pile)) {
    return true;
  } else if (pile.like === "HAND") {
    return false;
  }
  const rows = pilesOf(game, holder).filter((own) => own.look !== "STACK" && own.like !== "HAND");
  return pile === rows[0] || pile.look === "CASCADE" || pile.cards.length > FEW;
}

/** On a phone, a long hand takes two lines, so that each card is wide enough to tap.
 * @param {Game} game @param {Pile} pile */
export function isFolded(game, pile) {
  return !state.wide && pile.cards.length > MOST_IN_A_LINE && isOwnHand(game, pile);
}

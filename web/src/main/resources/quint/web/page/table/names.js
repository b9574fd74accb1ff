// Piles and cards in words.

/** @import { Pile, Place } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
import { kindOf, look } from "../cards/look.js";
import { counted } from "../widgets.js";
import { cardAt, holderOf, nameOf } from "./places.js";

/** Such as "your hand", "Ann's discard pile" or "the stock". @param {Game} game @param {Pile} pile */
export function pileName({ view }, pile) {
  const holder = holderOf(pile.id);
  const title = pile.title === "discard" ? "discard pile" : pile.title;
  if (holder === null) {
    return nameOf(pile) === pile.group ? `the ${title}` : title;
  }
  return holder === view.viewer ? `your ${title}` : `${view.players[holder].name}'s ${title}`;
}

/** How many tricks lie in a pile, if a player puts their tricks on it. @param {Game} game @param {Pile} pile */
export function tricksIn({ table }, pile) {
  const tricks = pile.cards.length / table.seats.filter((seat) => !seat.out).length;
  const takesTricks =
    holderOf(pile.id) !== null &&
    pile.like === "DISCARD" &&
    nameOf(pile) !== "discard" &&
    table.piles.some((other) => other.look === "TRICK");
  return takesTricks && Number.isInteger(tricks) ? tricks : null;
}

/** Such as "12 cards" or "1 trick". @param {Game} game @param {Pile} pile */
export function pileSize(game, pile) {
  const tricks = tricksIn(game, pile);
  return tricks === null ? counted(pile.cards.length, "card") : counted(tricks, "trick");
}

/** The name of the card at a place, or of the player whose counter it is. @param {Game} game @param {Place} place */
export function cardName({ table, view }, place) {
  const card = cardAt(table, place);
  const holder = holderOf(place);
  if (holder !== null && card?.id === look.playerCounter) {
    return holder === view.viewer ? "you" : view.players[holder].name;
  }
  return card ? kindOf(card).name : "";
}

/** @import { ComponentChildren } from "../lib/preact.js" */
/** @import { Card, Pile, PileId } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
import { Detail, isWorthReading } from "../cards/detail.js";
import { Face } from "../cards/face.js";
import { isHidden, kindOf } from "../cards/look.js";
import { describe } from "../cards/numbers.js";
import { h } from "../lib/preact.js";
import { pileName, pileSize } from "../table/names.js";
import { findPile } from "../table/places.js";
import { capitalized, counted } from "../widgets.js";

/** What the viewer knows of a pile, from the top. @param {Game} game @param {PileId} id
 * @returns {[string, ComponentChildren]} */
export function PileSheet(game, id) {
  const pile = findPile(game.table, id);
  if (!pile) {
    return ["", null];
  }
  const deck = id === `${game.view.side}/deck` ? Object.entries(game.view.deck) : [];
  if (deck.length > 0) {
    return [capitalized(pileName(game, pile)), Unordered(game, pile, deck)];
  }
  const cards = pile.order.map((index) => pile.cards[index]).filter((card) => !isHidden(card));
  const hidden = pile.cards.length - cards.length;
  const unseen =
    hidden === 0
      ? ""
      : ` You can't see ${cards.length === 0 ? "what they are" : counted(hidden, "card")}.`;
  return [
    capitalized(pileName(game, pile)),
    [
      h("p", null, pile.cards.length === 0 ? "It is empty." : `${pileSize(game, pile)}.${unseen}`),
      CardList(pile.like === "DISCARD" ? cards.reverse() : cards),
    ],
  ];
}

/** @param {Game} game @param {Pile} pile @param {[string, number][]} known copies by id */
function Unordered(game, pile, known) {
  const cards = known
    .flatMap(([id, copies]) => Array(copies).fill({ id, value: kindOf({ id }).value }))
    .sort((one, other) => one.value - other.value);
  const untold = pile.cards.length - cards.length;
  const rest = untold > 0 ? ` You can't tell ${untold} of them.` : "";
  return [h("p", null, `${pileSize(game, pile)}, in no order.${rest}`), CardList(cards)];
}

/** Cards with their words, or side by side if their faces say it all. @param {Card[]} cards */
export function CardList(cards) {
  return h(
    "ul",
    { class: "cards" },
    cards.map((card) =>
      isWorthReading(card)
        ? h("li", { class: "long" }, Detail(card))
        : h(
            "li",
            null,
            h("span", { class: "card", role: "img", "aria-label": describe(card) }, Face(card)),
          ),
    ),
  );
}

// The counters and lasting effects of a player or of the table.

/** @import { ComponentChildren } from "../lib/preact.js" */
/** @import { Counter, Place } from "../types/wire.js" */
/** @import { Scene } from "./card.js" */
import { entry, kindOf, look } from "../cards/look.js";
import { duration } from "../cards/notes.js";
import { Glyph, Picture } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { LastMove, spotButton, Tag } from "./card.js";
import { keyAt } from "./identity.js";
import { contents, holderOf } from "./places.js";

/** @param {Scene} scene @param {number | null} holder @param {Counter[]} counters */
export function Chips(scene, holder, counters) {
  const { table, view } = scene.game;
  const whose = holder === null ? "" : `${view.players[holder].name}: `;
  const effects = table.piles
    .filter((pile) => holderOf(pile.id) === holder && pile.markers.length > 0)
    .flatMap(contents)
    .filter(({ card }) => kindOf(card).role === "EFFECT" && !card.host);
  return [
    ...counters
      .filter(({ blank, place }) => !blank || scene.offers.spots.has(place))
      .map(({ id, name, text, place }) =>
        Chip(scene, place, `${whose}${name} ${text}`, [
          Glyph(`marker/${id}`),
          `${name} `,
          Picture(entry(look.signs, text)),
          Bar(id, Number(text)),
          h("b", null, text),
          LastMove(scene, place),
        ]),
      ),
    ...effects.map(({ card, place }) =>
      Chip(scene, place, `${whose}${kindOf(card).name}, ${duration(card)}. ${kindOf(card).text}`, [
        Glyph(`marker/${card.id}`),
        `${kindOf(card).name} `,
        card.value > 0 && h("b", null, card.value),
      ]),
    ),
  ];
}

/** @param {string} id a counter's @param {number} value */
function Bar(id, value) {
  const { gauge } = kindOf({ id });
  const full = gauge && (value - gauge.min) / (gauge.max - gauge.min);
  return gauge && h("span", { class: "gauge", style: { "--full": full } });
}

/** @param {Scene} scene @param {Place} place @param {string} label @param {ComponentChildren} parts */
function Chip(scene, place, label, parts) {
  const key = keyAt(place);
  const button = spotButton(scene, "chip", label, { choice: scene.offers.spots.get(place), place });
  return h("button", { ...button, key, "data-key": key }, parts, Tag(place));
}

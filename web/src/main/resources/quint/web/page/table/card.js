// A card where it lies: something to read and perhaps to choose, with whatever is attached to it.

/** @import { Card, Pile, Place } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
/** @import { Offers } from "../play/choices.js" */
import { Face } from "../cards/face.js";
import { kindOf } from "../cards/look.js";
import { describe } from "../cards/numbers.js";
import { Picture } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { handlers } from "../play/answers.js";
import { state } from "../state.js";
import { classes } from "../widgets.js";
import { keyAt } from "./identity.js";
import { pileName } from "./names.js";
import { attachedTo, cardAt } from "./places.js";

/** What every part of the table is drawn from. @typedef {{game: Game, offers: Offers}} Scene */

/**
 * The properties of a button on the table. Tab stops only at choices, and the arrows anywhere.
 *
 * @param {Scene} scene
 * @param {string} name its classes
 * @param {string} label
 * @param {Parameters<typeof handlers>[0]} spot
 */
export function spotButton({ game }, name, label, spot) {
  const { choice, place = "" } = spot;
  const { question, beat, table } = game;
  const isChoice = choice !== undefined;
  const marks = {
    offered: isChoice || question?.afterYes.includes(place),
    pointed: isChoice && choice === state.pointed,
    picked: question?.picked.includes(place),
    noted: [beat?.picked, question?.aiming, ...table.underway.map((each) => each.card)].includes(
      place,
    ),
    aimed: table.underway.some((each) => each.targets.includes(place)),
  };
  return {
    type: "button",
    class: classes(name, marks),
    tabIndex: isChoice ? 0 : -1,
    "aria-label": `${isChoice ? "Choose " : marks.picked ? "Picked: " : ""}${label}`,
    ...handlers(spot),
  };
}

/** What the preview says would become of a card. @param {Place} place */
export function Tag(place) {
  const text = state.preview?.tags.find((tag) => tag.place === place)?.text;
  return text && h("b", { class: "tag" }, text);
}

/** What the last move did to a card or a counter. @param {Scene} scene @param {Place} place */
export function LastMove({ game }, place) {
  const text = game.table.lastMove.find((mark) => mark.place === place)?.text;
  return text && h("span", { class: "last-move" }, text);
}

/**
 * @param {Scene} scene
 * @param {Pile} pile
 * @param {number} index
 * @param {Record<string, number>} style where the style sheet is to put it
 */
export function TableCard(scene, pile, index, style) {
  const { game, offers } = scene;
  const card = pile.cards[index];
  const place = `${pile.id}/${index}`;
  const choice = offers.spots.get(place);
  const attached = attachedTo(game.table, place).map((at) => ({
    at,
    other: cardAt(game.table, at) ?? card,
  }));
  const effects = attached
    .map(({ other }) => other)
    .filter((other) => kindOf(other).role !== "CARD");
  const by =
    pile.look === "TRICK" && card.owner !== undefined && game.view.players[card.owner].name;
  const label = `${describe(card)}, ${by ? `played by ${by}` : `in ${pileName(game, pile)}`}. ${kindOf(card).text}`;
  const isBeingPlaced = state.preview?.placed && game.question?.picked.includes(place);
  const key = keyAt(place);
  return h(
    "div",
    { key, "data-key": key, class: "card", style },
    h(
      "button",
      spotButton(scene, "lying", label, { choice, place }),
      Face(card, effects),
      LastMove(scene, place),
      !isBeingPlaced && Tag(place),
    ),
    attached
      .filter(({ other }) => !effects.includes(other))
      .map(({ at, other }, order) => Attachment(scene, other, at, order)),
  );
}

/** @param {Scene} scene @param {Card} card @param {Place} place @param {number} order */
function Attachment(scene, card, place, order) {
  const label = `${describe(card)}, attached. ${kindOf(card).text}`;
  const button = spotButton(scene, "attachment", label, {
    choice: scene.offers.spots.get(place),
    place,
  });
  const key = keyAt(place);
  return h(
    "button",
    { ...button, key, "data-key": key, style: { "--order": order } },
    Picture(`card/${card.id}`) ?? Picture(kindOf(card).index?.sign) ?? "?",
    Tag(place),
  );
}

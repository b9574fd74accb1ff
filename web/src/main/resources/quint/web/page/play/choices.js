// Decides where each choice of a question is offered.

/** @import { Choice, Question } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
import { isSpreadOut } from "../table/arrangement.js";
import { cardAt, findPile, indexOf, pileOf, topIndex } from "../table/places.js";
import { kindOf } from "../cards/look.js";

/**
 * @typedef {object} Offers
 * @property {Map<string, number>} spots by a card's place, a whole pile's id, or "gap " and a place
 * @property {number[]} buttons those in the prompt bar
 * @property {number[]} listed those that only the tray has
 */

/** The prompt bar has room for buttons that are about this many letters wide in all. */
const ROOM = { narrow: 34, wide: 44 };
const BUTTON_EDGES = 4;
/** A button of more letters than this takes two lines. */
const ONE_LINE = 12;

/** @param {Game} game @param {boolean} wide @returns {Offers} */
export function offersOf(game, wide) {
  /** @type {Offers} */
  const offers = { spots: new Map(), buttons: [], listed: [] };
  const { question } = game;
  if (!question) {
    return offers;
  }
  question.choices.forEach((choice, index) => {
    const spot = spotOf(game, question, choice);
    if (spot) {
      offers.spots.set(spot, index);
    }
    if (choice.kind === "OPTION" || choice.kind === "NUMBER") {
      offers.buttons.push(index);
    } else if (!spot) {
      offers.listed.push(index);
    }
  });
  const width = offers.buttons
    .map((index) => question.choices[index].label.length)
    .reduce(
      (sum, letters) => sum + BUTTON_EDGES + Math.min(letters, Math.max(ONE_LINE, 0.6 * letters)),
      0,
    );
  if (width > (wide ? ROOM.wide : ROOM.narrow)) {
    offers.listed.push(...offers.buttons.filter((index) => index !== question.ending));
    offers.buttons = question.ending < 0 ? [] : [question.ending];
  }
  return offers;
}

/** @param {Game} game @param {Question} question @param {Choice} choice */
function spotOf(game, question, { kind, place, card }) {
  const pile = place && findPile(game.table, pileOf(place));
  if (!place || !pile) {
    return null;
  }
  const index = indexOf(place);
  const alone =
    question.choices.filter((other) => other.place && pileOf(other.place) === pile.id).length === 1;
  const lying = cardAt(game.table, place);
  if (kind === "SLOT") {
    const isLine = isSpreadOut(game, pile) && (pile.look === "ROW" || pile.look === "FAN");
    const isWhole = alone && pile.used && index === pile.cards.length;
    return isWhole ? pile.id : isLine ? `gap ${place}` : null;
  } else if (lying && index >= pile.cards.length) {
    return kindOf(lying).shown && !lying.host ? place : null;
  } else if (card && lying?.id !== card.id) {
    // Only the tray shows what its chooser may see of a card that lies face down.
    return null;
  } else if (isSpreadOut(game, pile)) {
    return place;
  }
  const isPlain = kind === "OPTION" || (pile.look === "STACK" && index === topIndex(pile));
  return alone && pile.used && isPlain ? pile.id : null;
}

// Reads the constants, keywords and counters that a card shows.

/** @import { Quantity } from "../types/look.js" */
/** @import { Card } from "../types/wire.js" */
import { entry, isHidden, kindOf, look } from "./look.js";

/**
 * A constant as it is now.
 *
 * @typedef {object} Stat
 * @property {Quantity} number
 * @property {number} printed
 * @property {number} full with its changes and bonuses
 * @property {number} left less what counts against it, such as wounds
 */

/** @param {Card} card @param {Quantity} number */
export function printed(card, number) {
  return isHidden(card) ? 0 : (entry(kindOf(card).constants, number.id) ?? number.usual);
}

/** @param {Card} card @param {Quantity} number */
export function amount(card, number) {
  return entry(card.numbers, number.id) ?? printed(card, number);
}

/** @param {Quantity} constant */
export function countersAgainst(constant) {
  return look.states.filter((state) => state.countsAgainst === constant.id);
}

/** @param {Card} card @returns {Stat[]} */
export function statsOf(card) {
  const has = { ...kindOf(card).constants, ...card.numbers };
  return look.constants
    .filter((number) => !isHidden(card) && Object.hasOwn(has, number.id))
    .map((number) => {
      const full = amount(card, number);
      const left = countersAgainst(number).reduce((rest, each) => rest - amount(card, each), full);
      return { number, printed: printed(card, number), full, left };
    });
}

/** Its keywords and counters, but for those that are already part of a stat. @param {Card} card */
export function statesOf(card) {
  const stats = statsOf(card).map((stat) => stat.number.id);
  return look.states.filter(
    (state) =>
      kindOf(card).role === "CARD" &&
      amount(card, state) !== 0 &&
      !stats.includes(state.countsAgainst ?? ""),
  );
}

/** @param {Card} card */
export function showsValue(card) {
  return !isHidden(card) && (kindOf(card).hasValue || card.value !== kindOf(card).value);
}

/** Such as "Guard" or "Poison 2". @param {Card} card @param {Quantity} state */
export function stateName(card, state) {
  return state.yesOrNo ? state.name : `${state.name} ${amount(card, state)}`;
}

/** A card as a screen reader says it. @param {Card} card */
export function describe(card) {
  const kind = kindOf(card);
  const saysValue = showsValue(card) && (!kind.index?.whole || card.value !== kind.value);
  return [
    kind.name,
    saysValue && `${look.words.valueName} ${card.value}`,
    card.faceDown && "face down",
    ...statsOf(card).map(
      ({ number, left, full }) => `${number.name} ${left}${left === full ? "" : ` of ${full}`}`,
    ),
    ...statesOf(card).map((state) => stateName(card, state)),
  ]
    .filter(Boolean)
    .join(", ");
}

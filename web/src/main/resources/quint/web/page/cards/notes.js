// What there is to say of a card besides its rules text: what has changed and why, what its
// keywords mean, and what it has to do with other cards.

/** @import { Card, Place } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
import { cardName } from "../table/names.js";
import { attachedTo, cardAt, holderOf } from "../table/places.js";
import { kindOf, look } from "./look.js";
import { amount, countersAgainst, printed, stateName, statesOf, statsOf } from "./numbers.js";
import { mentions } from "./words.js";

/** @typedef {{symbol?: string, text: string}} Note */
/** @typedef {{game: Game, place: Place}} Whereabouts */
/** @typedef {{number: string | null, by: number, giver: string}} Gift */

/** @param {Card} card @param {Whereabouts} [where] @returns {Note[]} */
export function notesOn(card, where) {
  const gifts = where ? giftsTo(where) : [];
  return [
    ...onNumbers(card, gifts),
    ...onStates(card, gifts),
    ...(where ? onLinks(card, where) : []),
  ];
}

/** How long a lasting effect has left. @param {Card} effect */
export function duration({ value }) {
  return value === 0 ? "lasting" : `${value} ${value === 1 ? "turn" : "turns"} left`;
}

/** @param {number} number */
export function signed(number) {
  return number > 0 ? `+${number}` : `${number}`;
}

/** @param {Whereabouts} where @returns {Gift[]} */
function giftsTo({ game, place }) {
  return game.table.bonuses
    .filter((bonus) => bonus.card === place)
    .map(({ number, by, source }) => ({
      number,
      by,
      giver: !source ? "a bonus" : source === place ? "its own ability" : cardName(game, source),
    }));
}

/** Such as "2 printed, +1 from Captain". @param {number} was @param {number} now @param {Gift[]} gifts */
function sum(was, now, gifts) {
  const own = gifts.reduce((rest, gift) => rest - gift.by, now - was);
  const given = gifts.map((gift) => `${signed(gift.by)} from ${gift.giver}`);
  return [`${was} printed`, ...(own ? [signed(own)] : []), ...given].join(", ");
}

/** @param {Card} card @param {Gift[]} gifts @returns {Note[]} */
function onNumbers(card, gifts) {
  const giftsOf = (/** @type {string | null} */ id) => gifts.filter((gift) => gift.number === id);
  const { value, role } = kindOf(card);
  const stats = statsOf(card)
    .filter((stat) => stat.left !== stat.printed || stat.full !== stat.printed)
    .map(({ number, printed: was, full, left }) => {
      const lost = countersAgainst(number)
        .filter((counter) => amount(card, counter) !== 0)
        .map((counter) => `, ${signed(-amount(card, counter))} from ${counter.name.toLowerCase()}`);
      const text = `${number.name} ${left}: ${sum(was, full, giftsOf(number.id))}${lost.join("")}.`;
      return { symbol: `symbol/${number.id}`, text };
    });
  const text = `Its ${look.words.valueName} is ${card.value}: ${sum(value, card.value, giftsOf(null))}.`;
  return role === "CARD" && card.value !== value ? [{ text }, ...stats] : stats;
}

/** @param {Card} card @param {Gift[]} gifts @returns {Note[]} */
function onStates(card, gifts) {
  const held = statesOf(card);
  return look.states.flatMap((state) => {
    const symbol = `symbol/${state.id}`;
    const reminder = state.text ? `: ${state.text}` : ".";
    if (held.includes(state)) {
      const givers = gifts.filter((gift) => gift.number === state.id).map((gift) => gift.giver);
      const from = givers.length > 0 ? `, from ${givers.join(" and ")}` : "";
      return { symbol, text: stateName(card, state) + from + reminder };
    } else if (state.keyword && kindOf(card).role === "CARD" && printed(card, state) > 0) {
      return { symbol, text: `It has lost ${state.name}.` };
    }
    const isNamed = state.keyword && state.text && mentions(kindOf(card).text, state.name);
    return isNamed ? { symbol, text: state.name + reminder } : [];
  });
}

/** @param {Card} card @param {Whereabouts} where @returns {Note[]} */
function onLinks(card, { game, place }) {
  const names = (/** @type {Place[]} */ places) =>
    places.map((each) => cardName(game, each)).join(" and ");
  const targets = game.table.underway.find((each) => each.card === place)?.targets ?? [];
  const attached = attachedTo(game.table, place).map((other) => {
    const held = cardAt(game.table, other) ?? card;
    const { id, name, text, role } = kindOf(held);
    return role === "CARD"
      ? { text: `Attached: ${name}. ${text}` }
      : { symbol: `marker/${id}`, text: `${name}, ${duration(held)}. ${text}` };
  });
  const sentences = [
    card.faceDown && "It lies face down.",
    card.host && `Attached to ${names([card.host])}.`,
    card.remembered?.length && `It remembers ${names(card.remembered)}.`,
    card.owner !== undefined &&
      holderOf(place) !== null &&
      `Owner: ${game.view.players[card.owner].name}.`,
    targets.length > 0 && `Aimed at ${names(targets)}.`,
  ];
  return [...attached, ...sentences.flatMap((text) => (text ? { text } : []))];
}

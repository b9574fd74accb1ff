// The whole table: the other players, what they all share, and the near side.

/** @import { ComponentChildren } from "../lib/preact.js" */
/** @import { Pile, Seat } from "../types/wire.js" */
/** @import { Scene } from "./card.js" */
import { Glyph } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { lookAway } from "../play/answers.js";
import { isAway } from "../screens/guests.js";
import { state } from "../state.js";
import { classes } from "../widgets.js";
import { isOwnHand, isPlaying, isSpreadOut, pilesOf } from "./arrangement.js";
import { TableCard } from "./card.js";
import { Chips } from "./chips.js";
import { Heap } from "./heap.js";
import { findPile, indexOf, nameOf, pileOf } from "./places.js";
import { Spread } from "./spread.js";

/** @param {Scene} scene @param {ComponentChildren} overTheMiddle */
export function Table(scene, overTheMiddle) {
  const { table, view } = scene.game;
  const [near, ...others] = [...table.seats.slice(view.side), ...table.seats.slice(0, view.side)];
  const across = others.map((seat) => Side(scene, seat, "far"));
  // Where there is room, the players sit round the table.
  const [left, right] = state.wide && others.length > 2 ? [across.shift(), across.pop()] : [];
  const onClick = (/** @type {MouseEvent} */ event) =>
    event.composedPath().some((part) => part instanceof HTMLButtonElement) || lookAway();
  return h(
    "div",
    { class: "table", onClick },
    h(
      "div",
      { class: classes("layout", { crowded: others.length > 1 }) },
      across.length > 0 &&
        h(
          "div",
          { class: "others", style: { "--columns": across.length === 5 ? 3 : across.length } },
          across,
        ),
      h("div", { class: "centre" }, left, Middle(scene), right, overTheMiddle),
      Side(scene, near, "near"),
    ),
  );
}

/** @param {Scene} scene @param {Seat} seat @param {"near" | "far"} side */
function Side(scene, seat, side) {
  const { game } = scene;
  const { player } = seat;
  const piles = pilesOf(game, player);
  const spread = piles.filter((pile) => isSpreadOut(game, pile));
  const heaps = piles.filter((pile) => !spread.includes(pile) && isWorthItsRoom(scene, pile));
  const hand = spread.find((pile) => isOwnHand(game, pile));
  const rows = spread.filter((pile) => pile !== hand);
  const becomes = state.preview?.notes[player];
  const note = (becomes ?? game.view.aid.notes[player])?.wordings[0];
  const active = seat.active && !game.view.result;
  return h(
    "section",
    {
      key: player,
      class: classes("seat", side, { active, out: seat.out }),
      "aria-label": `${game.view.players[player].name}, seat ${player + 1}`,
    },
    rows.length > 0 &&
      h(
        "div",
        { class: "rows" },
        rows.map((pile) => Spread(scene, pile)),
      ),
    h(
      "div",
      { class: "head" },
      h(
        "div",
        { class: classes("bar", { long: seat.counters.length > 1 }) },
        NamePlate(scene, seat, active),
        Chips(scene, player, seat.counters),
        note && h("span", { class: classes("note", { becomes }) }, note),
      ),
      h(
        "div",
        { class: "heaps" },
        inOrder(heaps).map((pile) => Heap(scene, pile)),
      ),
    ),
    hand && Spread(scene, hand),
  );
}

/** A player's further piles show only while they have cards, or can be chosen.
 * @param {Scene} scene @param {Pile} pile */
function isWorthItsRoom({ offers }, pile) {
  return (
    pile.cards.length > 0 || ["deck", "discard"].includes(nameOf(pile)) || offers.spots.has(pile.id)
  );
}

/** A hand comes first and a deck last. @param {Pile[]} heaps */
function inOrder(heaps) {
  const order = ["HAND", "BOARD", "DISCARD", "DECK"];
  return [...heaps].sort((one, other) => order.indexOf(one.like) - order.indexOf(other.like));
}

/** @param {Scene} scene @param {Seat} seat @param {boolean} active */
function NamePlate({ game }, { player, team, out }, active) {
  const isComputer = state.lobby?.seats[player]?.guest === null;
  const remarks = [
    team > 0 && teamRemark(game, player, team),
    out && "out",
    state.lobby && isAway(state.lobby, player) && "away",
  ];
  return h(
    "h2",
    { class: "player" },
    active
      ? h("span", { role: "img", "aria-label": "On turn:" }, "▶")
      : Glyph(isComputer ? "icon/computer" : "icon/person"),
    h("bdi", null, game.view.players[player].name),
    remarks.map((remark) => remark && h("small", null, remark)),
  );
}

/** With two teams, a player needs to be told only who is on theirs.
 * @param {Scene["game"]} game @param {number} player @param {number} team */
function teamRemark({ table, view }, player, team) {
  if (view.viewer === null || table.seats.some((seat) => seat.team > 2)) {
    return `team ${team}`;
  }
  return player !== view.viewer && team === table.seats[view.viewer].team && "partner";
}

/** @param {Scene} scene */
function Middle(scene) {
  const { game } = scene;
  const piles = pilesOf(game, null);
  const spread = piles.filter((pile) => isSpreadOut(game, pile));
  const heaps = piles.filter((pile) => !spread.includes(pile));
  const groups = [...new Set(spread.map((pile) => pile.group))];
  const hasChain = game.table.piles.some(isPlaying);
  return h(
    "section",
    {
      class: classes("middle", {
        felt: piles.length > 0,
        tricks: piles.some((pile) => pile.look === "TRICK"),
      }),
      "aria-label": "The middle of the table",
    },
    h("div", { class: "bar" }, Chips(scene, null, game.table.counters), hasChain && Chain(scene)),
    heaps.length > 0 &&
      h(
        "div",
        { class: "heaps" },
        heaps.map((pile) => Heap(scene, pile)),
      ),
    groups.map((group) => {
      const members = spread.filter((pile) => pile.group === group);
      return h(
        "div",
        { key: group, class: classes("group", { "of-tricks": members[0].look === "TRICK" }) },
        members.map((pile) => Spread(scene, pile)),
      );
    }),
  );
}

/** The cards that are being played, each answered by the next. @param {Scene} scene */
function Chain(scene) {
  const { table } = scene.game;
  const cards = table.underway.flatMap(({ card }) => {
    const pile = findPile(table, pileOf(card));
    return pile && isPlaying(pile) ? TableCard(scene, pile, indexOf(card), {}) : [];
  });
  return h("div", { class: "chain", role: "group", "aria-label": "Being played" }, cards);
}

// A pile whose cards can each be seen and tapped: a row, a fan, a cascade or a trick.

/** @import { Pile } from "../types/wire.js" */
/** @import { Scene } from "./card.js" */
import { Face } from "../cards/face.js";
import { look } from "../cards/look.js";
import { h } from "../lib/preact.js";
import { state } from "../state.js";
import { capitalized, classes } from "../widgets.js";
import { isFolded, isOwnHand } from "./arrangement.js";
import { spotButton, TableCard } from "./card.js";
import { pileName } from "./names.js";
import { holderOf, indexOf, nameOf, pileOf } from "./places.js";

/** @param {Scene} scene @param {Pile} pile */
export function Spread(scene, pile) {
  const { game, offers } = scene;
  const drawn = pile.order.filter((index) => !pile.cards[index].host);
  const isHand = isOwnHand(game, pile);
  const gaps = gapsOf(scene, pile);
  const folded = isFolded(game, pile) && gaps.length === 0;
  const whole = offers.spots.get(pile.id);
  const flags = {
    hand: isHand,
    gapped: gaps.length > 0,
    opened: gaps.some((gap) => gap.choice === state.pointed),
    folded,
    choosing: drawn.some((index) => offers.spots.has(`${pile.id}/${index}`)),
    won:
      game.beat?.goal === holderOf(pile.id) &&
      holderOf(pile.id) !== null &&
      nameOf(pile) === "board",
  };
  const name = pileName(game, pile);
  return h(
    "div",
    {
      key: pile.id,
      "data-pile": pile.id,
      class: classes("spread", pile.look.toLowerCase(), flags),
      style: {
        "--count": drawn.length,
        "--slots": nameOf(pile) === "board" ? look.words.slots : 1,
      },
      role: "group",
      "aria-label": capitalized(name),
    },
    drawn.length === 0 &&
      !isHand &&
      h("span", { class: "vacant", "aria-hidden": true }, capitalized(pile.title)),
    pile.look === "TRICK" ? Trick(scene, pile) : Line(scene, pile, drawn, folded),
    whole !== undefined && h("button", spotButton(scene, "whole", name, { choice: whole })),
  );
}

/** @param {Scene} scene @param {Pile} pile @param {number[]} drawn @param {boolean} folded */
function Line(scene, pile, drawn, folded) {
  const gaps = gapsOf(scene, pile).map((gap) => ({
    ...gap,
    at: drawn.filter((index) => index < gap.index).length,
  }));
  const opened = gaps.find((gap) => gap.choice === state.pointed);
  const upper = folded ? Math.ceil(drawn.length / 2) : drawn.length;
  const cards = drawn.map((index, at) => {
    const line = at < upper ? 0 : 1;
    return TableCard(scene, pile, index, {
      "--at": at - line * upper + (opened && at >= opened.at ? 1 : 0),
      "--of": (line ? drawn.length - upper : upper) + (opened ? 1 : 0),
      "--line-number": line,
    });
  });
  const placed = state.preview?.placed;
  return [
    cards,
    opened &&
      h(
        "div",
        { class: "card ghost", style: { "--at": opened.at, "--of": drawn.length + 1 } },
        placed && Face(placed),
      ),
    gaps.map(({ choice, at }) =>
      h("button", {
        ...spotButton(scene, "gap", scene.game.question?.choices[choice].label ?? "", { choice }),
        style: { "--at": at, "--of": drawn.length + 1 },
      }),
    ),
  ];
}

/** @param {Scene} scene @param {Pile} pile */
function gapsOf({ offers }, pile) {
  return [...offers.spots]
    .filter(([spot]) => pileOf(spot) === `gap ${pile.id}`)
    .map(([spot, choice]) => ({ index: indexOf(spot), choice }));
}

/** Each card lies in front of whoever played it, clockwise from the near side.
 * @param {Scene} scene @param {Pile} pile */
function Trick(scene, pile) {
  const { table, view } = scene.game;
  const front = (/** @type {number} */ player) => {
    const angle = (2 * Math.PI * (player - view.side)) / table.seats.length;
    return {
      "--x": Number(-Math.sin(angle).toFixed(2)),
      "--y": Number(Math.cos(angle).toFixed(2)),
    };
  };
  const active = table.seats.find((seat) => seat.active);
  return [
    active && !view.result && h("div", { class: "card ghost", style: front(active.player) }),
    pile.cards.map((card, index) => TableCard(scene, pile, index, front(card.owner ?? index))),
  ];
}

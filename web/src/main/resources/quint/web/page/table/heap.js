// A pile that is one thing to tap: a stack, or somebody else's hand.

/** @import { Pile } from "../types/wire.js" */
/** @import { Scene } from "./card.js" */
import { Face } from "../cards/face.js";
import { isHidden, kindOf } from "../cards/look.js";
import { Glyph } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { openSheet } from "../state.js";
import { capitalized, classes } from "../widgets.js";
import { LastMove, spotButton } from "./card.js";
import { keyAt, origins } from "./identity.js";
import { pileName, pileSize, tricksIn } from "./names.js";
import { holderOf, nameOf, topIndex } from "./places.js";

const MOST_ARRIVING = 8;

/** @param {Scene} scene @param {Pile} pile */
export function Heap(scene, pile) {
  const { game, offers } = scene;
  const isStack = pile.look === "STACK";
  const drawn = isStack ? inSight(pile) : pile.order;
  const top = pile.cards[topIndex(pile)];
  const onTop = isStack && top && !isHidden(top) ? `, ${kindOf(top).name} on top` : "";
  const button = spotButton(
    scene,
    classes("heap", {
      fanned: !isStack,
      empty: !top,
      readable: onTop,
      deep: isStack && pile.cards.length > 2,
    }),
    `${pileName(game, pile)}, ${pileSize(game, pile)}${onTop}`,
    {
      choice: offers.spots.get(pile.id),
      otherwise: () => openSheet({ name: "pile", pile: pile.id }),
    },
  );
  const tricks = tricksIn(game, pile);
  return h(
    "button",
    {
      ...button,
      key: pile.id,
      "data-pile": pile.id,
      title: pileName(game, pile),
      style: { "--count": drawn.length },
    },
    drawn.map((index, at) => {
      const key = keyAt(`${pile.id}/${index}`);
      return h(
        "span",
        { key, "data-key": key, class: "card", style: { "--at": at, "--of": drawn.length } },
        Face(pile.cards[index]),
        isStack && index === topIndex(pile) && LastMove(scene, `${pile.id}/${index}`),
      );
    }),
    h(
      "span",
      { class: "count" },
      Glyph(tricks === null ? iconOf(pile) : "icon/star"),
      tricks ?? pile.cards.length,
    ),
    holderOf(pile.id) === null && h("span", { class: "title" }, capitalized(pile.title)),
  );
}

/** A stack's top card, those that have just come to it, and the one that they cover, from the bottom.
 * @param {Pile} pile */
function inSight(pile) {
  const indexes = pile.like === "DECK" ? [...pile.cards.keys()].reverse() : [...pile.cards.keys()];
  const hasCome = (/** @type {number} */ index) => {
    const origin = origins.get(keyAt(`${pile.id}/${index}`));
    return origin !== undefined && !origin?.startsWith(`${pile.id}/`);
  };
  const settled = indexes.findLast((index) => !hasCome(index));
  return indexes.filter((index) => index === settled || hasCome(index)).slice(-MOST_ARRIVING);
}

/** @param {Pile} pile */
function iconOf(pile) {
  if (nameOf(pile) === "deck" || nameOf(pile) === "discard") {
    return `icon/${nameOf(pile)}`;
  }
  return holderOf(pile.id) === null || nameOf(pile) === "hand"
    ? null
    : pile.look === "STACK"
      ? "icon/lock"
      : "icon/hourglass";
}

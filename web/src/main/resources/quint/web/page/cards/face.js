// A card's face or back. It is a picture: whatever holds it gives it a name.

/** @import { Index, Kind } from "../types/look.js" */
/** @import { Card } from "../types/wire.js" */
/** @import { Stat } from "./numbers.js" */
import { h } from "../lib/preact.js";
import { classes } from "../widgets.js";
import { isHidden, kindOf, look } from "./look.js";
import { amount, showsValue, statesOf, statsOf } from "./numbers.js";
import { Glyph, Picture } from "./pictures.js";

/** Preact passes over a node that it has drawn before, which most faces are at most updates.
 * @type {WeakMap<Kind, {state: string, face: ReturnType<typeof drawFace>}>} */
const lastFaces = new WeakMap();

/** @param {Card} card @param {Card[]} effects those that last on it */
export function Face(card, effects = []) {
  const state = JSON.stringify([card, effects]);
  const last = lastFaces.get(kindOf(card));
  const face = last?.state === state ? last.face : drawFace(card, effects);
  lastFaces.set(kindOf(card), { state, face });
  return face;
}

/** @param {Card} card @param {Card[]} effects */
function drawFace(card, effects) {
  const { index } = kindOf(card);
  const flags = {
    back: isHidden(card),
    indexed: index?.whole,
    red: index?.red,
    "face-down": card.faceDown && !isHidden(card),
    exhausted: card.numbers?.exhausted,
  };
  return h(
    "span",
    { class: classes("face", flags), style: { "--sign": index?.colour }, "aria-hidden": true },
    isHidden(card) ? Picture("back") : index?.whole ? Indexed(card, index) : Portrait(card),
    Ability(card),
    States(card, effects),
  );
}

/** @param {Card} card @param {Index} index */
function Indexed(card, index) {
  const corner = (/** @type {string} */ name) =>
    h(
      "span",
      { class: name },
      h("b", { class: classes({ long: index.rank.length > 1 }) }, index.rank),
      Picture(index.sign, "sign"),
    );
  return [
    corner("corner"),
    index.playingCard ? corner("corner turned") : Name(card),
    Picture(index.figure, "figure sign") ?? h("b", { class: "figure" }, index.rank),
    card.value !== kindOf(card).value && h("b", { class: "tag" }, card.value),
  ];
}

/** @param {Card} card */
function Portrait(card) {
  const { index, value } = kindOf(card);
  const stats = statsOf(card);
  return [
    Picture(`card/${card.id}`, classes("portrait", { aside: stats.length > 1 })),
    h(
      "span",
      { class: "numbers" },
      showsValue(card)
        ? h(
            "b",
            { class: classes("value", { changed: card.value !== value }) },
            card.value,
            Trend(card.value, value) || Glyph("symbol/value"),
          )
        : index?.rank && h("b", { class: "value" }, index.rank),
      Picture(index?.sign, "sign"),
      stats.map(StatBadge),
    ),
    Name(card),
  ];
}

/** As in the window, it has the top right corner unless numbers or states may need that.
 * @param {Card} card */
function Ability(card) {
  const { ability } = kindOf(card);
  const low = look.constants.length + look.states.length > 0;
  return (
    ability.length > 0 &&
    h(
      "span",
      { class: classes("ability", { low }) },
      ability.map(({ picture, text }) => [Glyph(picture), text]),
    )
  );
}

/** @param {Card} card */
function Name(card) {
  const { name } = kindOf(card);
  return h("span", { class: "name", style: { "--letters-in-name": name.length } }, name);
}

/** @param {Stat} stat */
function StatBadge({ number, printed, full, left }) {
  return h(
    "b",
    { class: classes("stat", { changed: full !== printed, worn: left !== full }) },
    Glyph(`symbol/${number.id}`),
    left,
    Trend(full, printed),
  );
}

/** @param {number} now @param {number} printed */
function Trend(now, printed) {
  return now !== printed && h("i", null, now > printed ? "▲" : "▼");
}

/** @param {Card} card @param {Card[]} effects */
function States(card, effects) {
  const badges = [
    ...statesOf(card).map((state) =>
      h(
        "span",
        { class: classes({ counted: !state.keyword }) },
        Glyph(`symbol/${state.id}`),
        state.yesOrNo || amount(card, state),
      ),
    ),
    ...effects.map((effect) =>
      h("span", { class: "counted" }, Glyph(`marker/${effect.id}`), effect.value || ""),
    ),
  ];
  return badges.length > 0 && h("span", { class: "states" }, badges);
}

/** @import { Card } from "../types/wire.js" */
/** @import { Whereabouts } from "./notes.js" */
import { h } from "../lib/preact.js";
import { Face } from "./face.js";
import { isHidden, kindOf } from "./look.js";
import { duration, notesOn } from "./notes.js";
import { describe } from "./numbers.js";
import { Glyph } from "./pictures.js";

/** Whether a detail would tell more than the face does. @param {Card} card @param {Whereabouts} [where] */
export function isWorthReading(card, where) {
  const { index, text } = kindOf(card);
  return (!isHidden(card) && !index?.whole) || text !== "" || notesOn(card, where).length > 0;
}

/** A card with all its words. It has only spans, so that a button may hold it.
 *
 * @param {Card} card
 * @param {Whereabouts} [where]
 * @param {string} [label] what a question calls it
 */
export function Detail(card, where, label = "") {
  const { id, name, text, tags, role, index } = kindOf(card);
  const told = label.startsWith(name) ? label.slice(name.length).replace(/^,/, "") : label;
  const aside = label ? told : role === "EFFECT" ? duration(card) : tags.join(", ");
  const lacksText = role === "CARD" && !index?.whole && !isHidden(card);
  return h(
    "span",
    { class: "detail" },
    role === "CARD" && h("span", { class: "card" }, Face(card)),
    h(
      "span",
      { class: "words" },
      h(
        "span",
        null,
        Glyph(`marker/${id}`),
        h("b", { "aria-hidden": true }, name),
        h("span", { class: "unseen" }, role === "CARD" ? describe(card) : name, ". "),
        aside && h("span", { class: "faint" }, " ", aside),
      ),
      text ? h("span", null, text) : lacksText && h("span", { class: "faint" }, "No ability."),
      notesOn(card, where).map((note) =>
        h("span", { class: "faint" }, Glyph(note.symbol), note.text),
      ),
    ),
  );
}

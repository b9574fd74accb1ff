/** @import { Lobby } from "../types/wire.js" */
import { look } from "../cards/look.js";
import { Glyph } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { SetupInWords } from "../screens/setup.js";
import { openSheet, state } from "../state.js";
import { CardList } from "./pile.js";

/** @param {Lobby} lobby */
export function Rules(lobby) {
  const { goal, howToPlay } = look.words;
  const glossary = [
    ...[...look.constants, ...look.states].map((number) => ({
      ...number,
      symbol: `symbol/${number.id}`,
    })),
    ...look.kinds
      .filter((kind) => kind.role !== "CARD" && kind.shown && kind.text)
      .map((kind) => ({ ...kind, symbol: `marker/${kind.id}` })),
  ];
  return [
    Tabs(),
    h("p", null, h("b", null, goal)),
    howToPlay.map((paragraph) => h("p", null, paragraph)),
    h("h3", null, "In this game"),
    SetupInWords(lobby),
    Object.entries(look.decks).map(([seat, cards]) =>
      h("p", null, h("b", null, `${seat}. `), cards),
    ),
    look.legend.length > 0 && h("h3", null, "What a card does"),
    look.legend.map(({ picture, text }) => h("p", null, Glyph(picture), text)),
    glossary.length > 0 && h("h3", null, "Symbols and words"),
    glossary.map(({ symbol, name, text }) =>
      h("p", null, Glyph(symbol), h("b", null, name), text && `: ${text}`),
    ),
    h("h3", null, "Playing here"),
    h(
      "p",
      null,
      "Tap a card to read it and see what it would do. If it has an arrow, tap it again to choose it. With a mouse, point and click.",
    ),
    h(
      "p",
      null,
      "Tab goes through the choices, the arrow keys go to any card, and Enter chooses. Esc takes a choice back, or skips an animation.",
    ),
  ];
}

export function Cards() {
  return [
    Tabs(),
    CardList(
      look.kinds.filter((kind) => kind.role === "CARD").map(({ id, value }) => ({ id, value })),
    ),
  ];
}

function Tabs() {
  const tab = (/** @type {"rules" | "cards"} */ name, /** @type {string} */ label) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        "aria-pressed": state.sheet?.name === name,
        onClick: () => openSheet({ name }),
      },
      label,
    );
  return h("div", { class: "tabs" }, tab("rules", "Rules"), tab("cards", "Cards"));
}

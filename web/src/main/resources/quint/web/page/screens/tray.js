// A panel over the table, for the choices that don't lie on it, and for the result.

/** @import { Lobby, Question } from "../types/wire.js" */
/** @import { Scene } from "../table/card.js" */
import { Detail, isWorthReading } from "../cards/detail.js";
import { Face } from "../cards/face.js";
import { isHidden } from "../cards/look.js";
import { h } from "../lib/preact.js";
import { choose, handlers } from "../play/answers.js";
import { notify, state } from "../state.js";
import { classes, submitted } from "../widgets.js";
import { ChoiceButton } from "./prompt.js";
import { ResultPanel } from "./result.js";

/** More numbers than this are typed. */
const MOST_NUMBER_BUTTONS = 30;

/** It opens by itself only if it can't hide another choice. @param {Scene} scene */
export function isTrayOpen({ offers }) {
  return state.tray ?? (offers.listed.length > 0 && offers.spots.size === 0);
}

/** @param {Lobby} lobby @param {Scene} scene */
export function Tray(lobby, scene) {
  const { question, view } = scene.game;
  if (view.result) {
    return state.tray !== false && ResultPanel(lobby, view, view.result);
  } else if (!question || !isTrayOpen(scene)) {
    return null;
  }
  const { listed, buttons } = scene.offers;
  const shown =
    listed.length > 0
      ? listed
      : [...question.choices.keys()].filter((choice) => !buttons.includes(choice));
  const isRange =
    shown.length > MOST_NUMBER_BUTTONS &&
    shown.every((choice) => question.choices[choice].kind === "NUMBER");
  return h(
    "section",
    { key: question.id, class: "tray panel", "aria-label": "Choices" },
    isRange ? NumberForm(question) : shown.map((choice) => Item(question, choice)),
  );
}

/** @param {Question} question @param {number} choice */
function Item(question, choice) {
  const { card, label, kind } = question.choices[choice];
  if (!card || isHidden(card)) {
    return ChoiceButton(question, choice, kind === "NUMBER" ? "number" : "");
  }
  const isLong = isWorthReading(card);
  const name = classes("item", { long: isLong, pointed: choice === state.pointed });
  return h(
    "button",
    {
      key: choice,
      type: "button",
      class: name,
      "aria-label": isLong ? undefined : label,
      ...handlers({ choice }),
    },
    isLong ? Detail(card, undefined, label) : h("span", { class: "card" }, Face(card)),
  );
}

/** @param {Question} question */
function NumberForm({ choices }) {
  const amounts = choices.map((choice) => choice.amount);
  const min = amounts.reduce((one, other) => Math.min(one, other));
  const max = amounts.reduce((one, other) => Math.max(one, other));
  const onSubmit = submitted((field) => {
    const choice = amounts.indexOf(Number(field("amount")));
    return choice < 0 ? notify("That number can't be chosen.") : choose(choice);
  });
  return h(
    "form",
    { class: "say", onSubmit },
    h(
      "label",
      { class: "field" },
      `From ${min} to ${max}`,
      h("input", { name: "amount", type: "number", min, max, required: true, "data-choice": 0 }),
    ),
    h("button", { class: "button main" }, "OK"),
  );
}

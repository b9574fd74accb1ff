// The bar under the table: the question and its buttons, or else what is going on.

/** @import { Lobby, Question } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
/** @import { Scene } from "../table/card.js" */
import { entry, look } from "../cards/look.js";
import { Picture } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { buttonHandlers, choose, takeBack } from "../play/answers.js";
import { skip } from "../play/playback.js";
import { allowed, state, update } from "../state.js";
import { Button, classes, IconButton } from "../widgets.js";
import { isAway } from "./guests.js";
import { AfterTheGame } from "./result.js";
import { isTrayOpen } from "./tray.js";

/** @param {Lobby} lobby @param {Scene} scene */
export function Prompt(lobby, scene) {
  const { question, view, beat, calls } = scene.game;
  const [words, buttons] = question
    ? [state.preview?.line || `${view.banner} ${question.text}`, Answers(scene, question)]
    : view.result
      ? AfterTheGame(lobby, view.result)
      : [news(lobby, scene.game), beat && !beat.quick && Button("Skip ▶▶", skip, "quiet")];
  // A pass leaves no mark on the table, and a phone has no log in sight.
  const showsCalls = question && !state.wide && scene.offers.spots.size === 0 && calls.length > 0;
  return h(
    "section",
    { class: "prompt", "aria-label": "Prompt" },
    question && h("h2", { class: "flag" }, question.responds ? "Respond?" : "Your turn"),
    h("p", null, showsCalls && h("small", { class: "calls" }, calls.join(" · ")), words),
    h("div", { class: "buttons" }, buttons),
  );
}

/** @param {Lobby} lobby @param {Game} game */
function news(lobby, { view, beat, table, log }) {
  if (beat) {
    return beat.text || (log.at(-1)?.text ?? "");
  } else if (view.banner) {
    return view.banner;
  } else if (view.offer) {
    return `${view.offer.headline} ${view.offer.text}`;
  }
  const mover = table.seats.find((seat) => seat.active)?.player;
  if (mover === undefined) {
    return view.status.news;
  } else if (lobby.learning !== null && lobby.seats[mover].guest === null) {
    return `The computer is learning this game, which it does only once: ${lobby.learning}%`;
  }
  return isAway(lobby, mover)
    ? `Waiting for ${view.players[mover].name} to come back…`
    : view.status.news;
}

/** @param {Scene} scene @param {Question} question */
function Answers(scene, question) {
  const { buttons, listed } = scene.offers;
  const isOpen = isTrayOpen(scene);
  const toggle = () => update({ tray: !isOpen, inspected: null });
  const confirms = state.armed && state.pointed >= 0;
  return [
    allowed("TAKE_BACK") && IconButton("undo", "Take back", takeBack),
    listed.length > 0 && !confirms
      ? Button(
          isOpen ? "See the table" : `${listed.length} more…`,
          toggle,
          classes({ more: !isOpen }),
        )
      : buttons.length < question.choices.length &&
        IconButton("list", isOpen ? "Hide the list" : "List the choices", toggle),
    h("span", { class: "spacer" }),
    confirms
      ? Button(`✓ ${question.choices[state.pointed].label}`, () => choose(state.pointed), "main")
      : buttons.map((choice) =>
          ChoiceButton(question, choice, classes({ main: choice === question.ending })),
        ),
  ];
}

/** @param {Question} question @param {number} choice */
export function ChoiceButton(question, choice, more = "") {
  const { label } = question.choices[choice];
  return h(
    "button",
    {
      key: choice,
      type: "button",
      class: `button ${more}`,
      ...buttonHandlers(choice),
    },
    Picture(entry(look.signs, label)),
    label,
  );
}

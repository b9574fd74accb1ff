// Tab goes through the choices. The arrows go to anything on the table, to read it.

import { state } from "../state.js";
import { lookAway, takeBack } from "./answers.js";
import { skip } from "./playback.js";

const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);
/** How much more a step aside counts than one ahead. */
const STRAYING = 3;

let byKeyboard = false;
let focusedFor = "";

addEventListener("pointerdown", () => (byKeyboard = false));
addEventListener("keydown", (event) => {
  byKeyboard = true;
  if (!state.game || state.sheet || isTyping() || event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  const direction = ARROWS.get(event.key);
  if (direction) {
    event.preventDefault();
    nearest(direction)?.focus();
  } else if (event.key === "Escape" && state.game.beat) {
    skip();
  } else if (event.key === "Escape") {
    lookAway();
    takeBack();
  } else if (event.repeat && event.key === "Enter") {
    // A key that is held down would answer one question after another.
    event.preventDefault();
  }
});

/** Gives the focus to the first choice of a new question, or to the result. */
export function keepFocus() {
  const { game } = state;
  const moment = `${game?.id} ${game?.question?.id} ${game?.view.result?.outcome} ${state.tray}`;
  if (state.sheet || moment === focusedFor) {
    return;
  }
  focusedFor = moment;
  if (byKeyboard && !isTyping()) {
    const first = [
      ".tray [data-choice]",
      ".table [data-choice]",
      ".prompt [data-choice]",
      ".result",
    ]
      .map((selector) => document.querySelector(selector))
      .find(Boolean);
    if (first instanceof HTMLElement) {
      // A card that has kept the focus may be another choice now, and has to say so.
      first.blur();
      first.focus();
    }
  }
}

function isTyping() {
  return document.activeElement?.matches("input, select, .lines");
}

/** @param {{x: number, y: number}} direction */
function nearest({ x, y }) {
  const buttons = [...document.querySelectorAll("main button")].filter(
    (each) => each instanceof HTMLElement,
  );
  const from = buttons.find((button) => button === document.activeElement)?.getBoundingClientRect();
  if (!from) {
    return buttons.find((button) => button.matches(".hand *")) ?? buttons[0];
  }
  return buttons
    .map((button) => {
      const to = button.getBoundingClientRect();
      const across = (to.left + to.right - from.left - from.right) / 2;
      const down = (to.top + to.bottom - from.top - from.bottom) / 2;
      const ahead = across * x + down * y;
      const aside = Math.abs(across * y + down * x);
      // A card that is lifted a little is still in its row.
      const isAhead = ahead > (y === 0 ? 1 : Math.min(from.height, to.height) / 6);
      return { button, isAhead, distance: ahead + (y === 0 ? STRAYING : 1) * aside };
    })
    .filter((each) => each.isAhead)
    .sort((one, other) => one.distance - other.distance)[0]?.button;
}

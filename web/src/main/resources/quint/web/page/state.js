/** @import { Action, Beat, ChatLine, Lobby, LogLine, Place, Preview, Question, Table, View } from "./types/wire.js" */

/**
 * A game as far as it has been animated.
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {View} view
 * @property {Table} table that of the beat, or else of the view
 * @property {Beat | null} beat the one that is being shown
 * @property {LogLine[]} log
 * @property {string[]} calls what the pack has said since a card last moved, such as bids and passes
 * @property {Question | null} question null as soon as it is closed, even if the view still has it
 */

/**
 * @typedef {{name: "menu" | "rules" | "cards" | "scores" | "talk" | "people"}
 *   | {name: "pile", pile: string}
 *   | {name: "confirm", text: string, label: string, then: () => void}} Sheet
 */

/** All that the page shows. A change is seen from the next `update` on. */
export const state = {
  link: /** @type {"idle" | "connecting" | "open"} */ ("idle"),
  /** Why the host sent this page away. */
  bye: /** @type {{reason: string, text: string} | null} */ (null),
  lobby: /** @type {Lobby | null} */ (null),
  /** The address of the look that has been loaded. */
  look: "",
  chat: /** @type {ChatLine[]} */ ([]),
  unread: 0,
  game: /** @type {Game | null} */ (null),
  /** Whose time runs out, and when by `Date.now()`. */
  clock: /** @type {{player: number, ends: number} | null} */ (null),
  /** Whether the open question's answer is on its way. */
  answered: false,
  /** The choice that is being considered, or -1. */
  pointed: -1,
  /** Whether a finger has pointed at it, so that a second tap gives it. */
  armed: false,
  preview: /** @type {Preview | null} */ (null),
  /** The card whose text is shown. */
  inspected: /** @type {Place | null} */ (null),
  /** Whether the player has put away the text that came with the question. */
  lookedAway: false,
  /** Whether the player has opened or shut the tray. Null leaves it to the question. */
  tray: /** @type {boolean | null} */ (null),
  sheet: /** @type {Sheet | null} */ (null),
  /** A line that shows for a few seconds. */
  notice: "",
  /** The last things for a screen reader to say. */
  spoken: /** @type {{id: number, text: string}[]} */ ([]),
  /** Whether there is room for a sidebar. */
  wide: false,
};

const FRAME_MILLIS = 16;
const NOTICE_MILLIS = 5000;
const MOST_SPOKEN = 20;

let draw = () => {};
let drawTimer = 0;
let noticeTimer = 0;

/** @param {() => void} listener */
export function onUpdate(listener) {
  draw = listener;
}

/** Changes the state, and draws the page before it returns. @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  clearTimeout(drawTimer);
  drawTimer = 0;
  Object.assign(state, changes);
  draw();
}

/** Draws the page in a moment: of a burst of changes, only the last need be seen. */
export function updateSoon() {
  drawTimer ||= setTimeout(() => update(), FRAME_MILLIS);
}

/** Has a screen reader say these from the next update on. @param {string[]} texts */
export function speak(...texts) {
  const last = state.spoken.at(-1)?.id ?? 0;
  const more = texts.map((text, at) => ({ id: last + 1 + at, text }));
  state.spoken = [...state.spoken, ...more].slice(-MOST_SPOKEN);
}

/** @param {string} notice */
export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => update({ notice: "" }), NOTICE_MILLIS);
  speak(notice);
  update({ notice });
}

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  update({ sheet, unread: sheet.name === "talk" ? 0 : state.unread });
}

/** The action for a command, if it can be used now. @param {string} command @returns {Action | undefined} */
export function allowed(command) {
  return state.game?.view.actions.find((action) => action.command === command && action.enabled);
}

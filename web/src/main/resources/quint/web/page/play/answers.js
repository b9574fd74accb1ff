// Turns taps, clicks and keys into answers. A mouse or the focus points at a choice, and a click
// gives it. A finger can't point without touching, so its first tap points and its second gives.

/** @import { Place, Preview } from "../types/wire.js" */
import { send } from "../net/session.js";
import { allowed, state, update } from "../state.js";
import { pileOf } from "../table/places.js";

/** A tap this soon after an answer, and this near the tap before, is half of a double one. */
const DOUBLE_TAP = { millis: 350, pixels: 24 };
/** A mouse that sweeps over the cards asks for no preview. */
const RESTING_MILLIS = 40;

let byFinger = false;
let lastAnswer = -Infinity;
let lastClick = { x: 0, y: 0 };
let previewTimer = 0;

addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"), true);
addEventListener("click", ({ x, y }) => (lastClick = { x, y }));
addEventListener("keydown", () => (byFinger = false), true);

/**
 * The handlers of something on the table or in the tray.
 *
 * @param {{choice?: number, place?: Place, otherwise?: () => void}} spot the choice that it is, the
 *   card whose text it shows, and what a click does if it is no choice
 */
export function handlers({ choice = -1, place, otherwise }) {
  const isLate = lateness();
  const consider = () => point(choice, place ?? null, false);
  return {
    "data-choice": choice < 0 ? undefined : choice,
    onPointerEnter: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && consider(),
    onPointerLeave: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && point(-1, state.wide ? state.inspected : null, false),
    // Drawing moves the focus, and must be over before the page is drawn again.
    onFocus: () => byFinger || queueMicrotask(consider),
    onClick: (/** @type {MouseEvent} */ event) => {
      if (isLate(event)) {
        return;
      } else if (choice >= 0 && byFinger && !(state.armed && state.pointed === choice)) {
        point(choice, place ?? null, true);
      } else if (choice >= 0) {
        choose(choice);
      } else if (otherwise) {
        otherwise();
      } else if (place) {
        touchCard(place);
      }
    },
  };
}

/** The handlers of a button whose words say enough, so that one tap gives it. @param {number} choice */
export function buttonHandlers(choice) {
  const isLate = lateness();
  return {
    ...handlers({ choice }),
    onClick: (/** @type {MouseEvent} */ event) => isLate(event) || choose(choice),
  };
}

export function takeBack() {
  if (allowed("TAKE_BACK")) {
    answer("run", { command: "TAKE_BACK" });
  }
}

/** Puts down whatever has been pointed at. */
export function lookAway() {
  state.lookedAway = true;
  point(-1, null, false);
}

/** @param {{game: string, question: number, choice: number, preview: Preview}} reply */
export function previewed({ game, question, choice, preview }) {
  if (game !== state.game?.id || question !== state.game.question?.id || choice !== state.pointed) {
    return;
  }
  update({ preview });
  // Picking a card up changes nothing and can be taken back, so it needs no second tap.
  const changes = preview.tags.length + Object.keys(preview.notes).length;
  if (state.armed && state.inspected && preview.onlySelects && changes === 0) {
    answer("choose", { choice });
  }
}

/** Makes a test of whether a click was meant for another question than the open one. */
function lateness() {
  const drawnFor = state.game?.question?.id;
  return (/** @type {MouseEvent} */ event) =>
    drawnFor !== state.game?.question?.id || isEcho(event);
}

/** @param {MouseEvent} event */
function isEcho(event) {
  // A click that a key makes has no count.
  return (
    event.detail > 0 &&
    event.timeStamp - lastAnswer < DOUBLE_TAP.millis &&
    Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < DOUBLE_TAP.pixels
  );
}

/** @param {number} pointed @param {Place | null} inspected @param {boolean} armed */
function point(pointed, inspected, armed) {
  if (pointed >= 0 && (pointed !== state.pointed || armed)) {
    clearTimeout(previewTimer);
    previewTimer = setTimeout(
      () => state.pointed < 0 || ask("point", { choice: state.pointed }),
      armed ? 0 : RESTING_MILLIS,
    );
  }
  update({ pointed, inspected, armed, preview: pointed === state.pointed ? state.preview : null });
}

/** @param {number} choice */
export function choose(choice) {
  state.inspected = state.wide ? state.inspected : null;
  answer("choose", { choice });
}

/** A card that is no choice is read, put back if it was just picked, or picked after a yes or in
 * another's place.
 * @param {Place} place */
function touchCard(place) {
  const picked = state.game?.question?.picked.at(-1);
  if (place === picked && allowed("TAKE_BACK")) {
    state.inspected = null;
    takeBack();
    return;
  }
  // A finger reads a card with its first tap.
  if (state.game?.question?.afterYes.includes(place) && (!byFinger || place === state.inspected)) {
    answer("reselect", { card: place });
  } else if (picked && pileOf(picked) === pileOf(place) && allowed("TAKE_BACK")) {
    ask("reselect", { card: place });
  }
  point(-1, byFinger && place === state.inspected ? null : place, false);
}

/** @param {string} type @param {object} details */
function answer(type, details) {
  if (ask(type, details)) {
    lastAnswer = performance.now();
    update({ answered: true });
  }
}

/** Sends something about the open question. @param {string} type @param {object} details */
function ask(type, details) {
  const { game, answered, link } = state;
  const isOpen = game?.question && !answered && link === "open";
  return isOpen && send(type, { game: game.id, question: game.question?.id, ...details });
}

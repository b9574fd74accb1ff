// Shows the host's beats and views one after another, at a pace that a person can follow.

/** @import { Beat, BeatMessage, LogChange, ViewMessage } from "../types/wire.js" */
/** @import { Sheet } from "../state.js" */
import { hasWords } from "../cards/look.js";
import { settings } from "../settings.js";
import { speak, state, update, updateSoon } from "../state.js";
import { followMoves, forgetCards } from "../table/identity.js";
import { animate } from "../table/motion.js";
import { alertToTurn } from "./alert.js";

const QUICK_MILLIS = 200;
const MOVE_MILLIS = 400;
const DEAL_MILLIS = 900;
const READING_MILLIS = 1300;
const SCORES_MILLIS = 6000;
/** How long the table stays as it is before these, so that everybody sees how it came out. */
const PAUSES = new Map([
  ["TRICK", 800],
  ["END_ROUND", 2000],
]);
/** With more beats than this waiting, or its player's clock running, the page hurries. */
const BACKLOG = 40;
/** One from each of the others at the largest table. */
const MOST_CALLS = 5;

const NOTHING_CHOSEN = {
  answered: false,
  pointed: -1,
  armed: false,
  preview: null,
  lookedAway: false,
  tray: null,
};

/** @type {(BeatMessage | ViewMessage)[]} */
const queue = [];
/** The game and its rewinds as of the last view that came on this socket. */
let following = "";
let timer = 0;
/** @type {Beat | null} */
let pausedFor = null;

document.addEventListener("visibilitychange", () => document.hidden && skip());

/** Drops what is waiting. The next view is shown at once. */
export function restartPlayback() {
  clearTimeout(timer);
  timer = queue.length = 0;
  following = "";
}

/** @param {BeatMessage | ViewMessage} message */
export function enqueue(message) {
  if (message.type === "view") {
    const { game, view, clock } = message;
    state.clock = clock && { player: clock.player, ends: Date.now() + clock.millis };
    if (following !== `${game} ${view.rewinds}`) {
      jumpTo(message);
      following = `${game} ${view.rewinds}`;
      return;
    }
  }
  queue.push(message);
  if (!timer) {
    advance();
  }
}

/** Goes straight to how the game stands. */
export function skip() {
  clearTimeout(timer);
  advance(0);
}

/** @param {ViewMessage} message */
function jumpTo(message) {
  // The lines of the log that they carry are not sent again.
  queue.forEach((dropped) => state.game && (state.game.log = logAfter(dropped.log)));
  restartPlayback();
  forgetCards();
  Object.assign(state, NOTHING_CHOSEN, { inspected: null });
  takeView(message, true);
  update();
}

/** 1 for the usual pace, and 0 for no animation. */
function slowness() {
  if (document.hidden || settings.pace === "instant") {
    return 0;
  }
  const hurries = queue.length > BACKLOG || state.clock?.player === state.game?.view.viewer;
  return (settings.pace === "fast" ? 0.5 : 1) * (hurries ? 0.5 : 1);
}

function advance(factor = slowness()) {
  timer = 0;
  for (let next = queue[0]; next && !timer; next = queue[0]) {
    if (next.type === "view") {
      queue.shift();
      takeView(next, false);
    } else if (factor === 0) {
      queue.shift();
      takeBeat(next);
    } else {
      timer = setTimeout(() => advance(), perform(next, factor));
    }
  }
  if (!timer) {
    updateSoon();
  }
}

/** Shows the first beat or the pause before it, and returns for how long.
 * @param {BeatMessage} message @param {number} factor */
function perform(message, factor) {
  const { beat } = message;
  const pause = beat.quick && beat.kind === "END_ROUND" ? 0 : PAUSES.get(beat.kind);
  if (pause && pausedFor !== beat) {
    pausedFor = beat;
    return factor * pause;
  }
  queue.shift();
  const moving =
    factor * (beat.kind === "DEAL" ? DEAL_MILLIS : beat.quick ? QUICK_MILLIS : MOVE_MILLIS);
  update();
  animate(beat, moving, () => {
    takeBeat(message);
    update();
  });
  if (
    beat.text ||
    beat.goal !== null ||
    (!beat.quick && beat.featured && hasWords(beat.featured))
  ) {
    return factor * READING_MILLIS;
  }
  return beat.kind === "END_TURN" || (beat.kind === "CHOOSE" && (beat.quick || !beat.picked))
    ? 0
    : moving;
}

/** @param {LogChange} change */
function logAfter({ keep, add }) {
  return [...(state.game?.log ?? []).filter((line) => line.id <= keep), ...add];
}

/** @param {string[]} calls @param {Beat} beat */
function callsAfter(calls, beat) {
  if (beat.moves.length > 0) {
    return [];
  }
  return beat.kind === "SAY" ? [...calls, beat.text].slice(-MOST_CALLS) : calls;
}

/** @param {BeatMessage} message */
function takeBeat({ beat, log }) {
  speak(...log.add.map((line) => line.text));
  if (state.game) {
    followMoves(state.game.table, beat);
    const calls = callsAfter(state.game.calls, beat);
    state.game = {
      ...state.game,
      table: beat.table,
      beat,
      log: logAfter(log),
      calls,
      question: null,
    };
    Object.assign(state, NOTHING_CHOSEN, beat.moves.length > 0 && { inspected: null });
  }
}

/** @param {ViewMessage} message @param {boolean} jumped */
function takeView({ game: id, view, log }, jumped) {
  const before = state.game?.id === id ? state.game : null;
  // Where beats follow, the question has been closed since.
  const question = queue.some((next) => next.type === "beat") ? null : view.question;
  const calls = before && !jumped ? before.calls : [];
  state.game = { id, view, table: view.table, beat: null, log: logAfter(log), calls, question };

  speak(...(jumped ? [] : log.add.map((line) => line.text)));
  if (question?.id !== before?.question?.id) {
    Object.assign(state, NOTHING_CHOSEN);
    if (question) {
      speak(`Your turn. ${view.banner} ${question.text}`);
      alertToTurn();
    }
  }
  if (view.result && !before?.view.result) {
    speak(view.result.sentence);
    Object.assign(state, NOTHING_CHOSEN, { inspected: null });
  } else if (before && (view.sheet?.rows.length ?? 0) > (before.view.sheet?.rows.length ?? 0)) {
    showScores(view.viewer === null);
  }
}

/** @param {boolean} unattended whether this may be a shared screen, where nobody would close it */
function showScores(unattended) {
  /** @type {Sheet} */
  const scores = { name: "scores" };
  state.sheet ??= scores;
  if (unattended) {
    setTimeout(() => state.sheet === scores && update({ sheet: null }), SCORES_MILLIS);
  }
}

// Joins the table, comes back to it, and hands each message to whatever it concerns.

/** @import { Lobby, Message } from "../types/wire.js" */
import { setLook } from "../cards/look.js";
import { previewed } from "../play/answers.js";
import { enqueue, restartPlayback } from "../play/playback.js";
import { changeSettings, recall, settings, store } from "../settings.js";
import { notify, speak, state, update } from "../state.js";
import { Connection } from "./connection.js";

const KEY = `quint guest ${location.pathname}`;
const MOST_CHAT = 100;
const LOOK_MILLIS = 15000;
const LOOK_RETRY_MILLIS = 2000;

/** This tab's own guest comes first, so that each tab of a browser can be somebody else. */
let guest = recall("sessionStorage", KEY) ?? recall("localStorage", KEY);
/** @type {{token?: string, code?: string, name?: string}} */
let credentials = {};
let onlyWatches = false;

const connection = new Connection({
  opened: () => connection.send({ type: "join", ...credentials }),
  lost: () => update({ link: "connecting" }),
  received,
});

/** @param {string} type @param {object} [details] */
export function send(type, details) {
  return connection.send({ type, ...details });
}

/** The code of the invitation that was followed, or none. */
export function linkedCode() {
  return location.hash.slice(1);
}

/** Takes this browser's seat again, if it has had one here. */
export function comeBack() {
  const code = linkedCode();
  if (guest && (!code || code.toUpperCase() === guest.code)) {
    connect({ token: guest.token });
  } else if (guest && code.length > guest.code.length) {
    // The host's link makes a host of whoever sits here already.
    connect({ token: guest.token, code, name: settings.name });
  }
}

/** Joins as a newcomer. @param {string} code @param {string} name @param {boolean} toWatch */
export function join(code, name, toWatch) {
  changeSettings({ name });
  onlyWatches = toWatch;
  connect({ code, name });
}

/** @param {typeof credentials} given */
function connect(given) {
  credentials = given;
  update({ link: "connecting", bye: null });
  connection.open();
}

/** @param {Message} message */
function received(message) {
  switch (message.type) {
    case "welcome":
      credentials = { token: message.token };
      restartPlayback();
      // The view that follows says whether the question is still open.
      return update({ link: "open", game: state.game && { ...state.game, question: null } });
    case "lobby":
      return lobbyChanged(message);
    case "view":
    case "beat":
      return enqueue(message);
    case "preview":
      return previewed(message);
    case "chat":
      return update({ chat: message.lines });
    case "said":
      return heard(message);
    case "refused":
      return refused(message);
    case "bye":
      return dismissed(message);
  }
}

/** @param {Lobby} lobby */
function lobbyChanged(lobby) {
  const { code } = lobby.invitation;
  if (code !== linkedCode()) {
    // A host's longer code must not stay where others can read it.
    history.replaceState(null, "", `#${code}`);
  }
  remember({ token: credentials.token ?? "", code });
  const inLobby = lobby.stage === "LOBBY";
  const moved = inLobby !== (state.lobby?.stage === "LOBBY");
  if (inLobby) {
    restartPlayback();
  }
  if (inLobby && onlyWatches) {
    send("sit", { seat: -1 });
  }
  onlyWatches = false;
  update({ lobby, game: inLobby ? null : state.game, sheet: moved ? null : state.sheet });
  loadLook(lobby.look);
}

/** @param {typeof guest} now */
function remember(now) {
  guest = now;
  store("sessionStorage", KEY, now);
  store("localStorage", KEY, now);
}

/** @param {string} address */
async function loadLook(address) {
  const isWanted = () => address === state.lobby?.look && address !== state.look;
  const signal = AbortSignal.timeout(LOOK_MILLIS);
  try {
    const look = isWanted() && (await (await fetch(address, { signal })).json());
    if (isWanted()) {
      setLook(look);
      update({ look: address });
    }
  } catch {
    setTimeout(() => loadLook(address), LOOK_RETRY_MILLIS);
  }
}

/** @param {{name: string, text: string}} line */
function heard({ name, text }) {
  const inSight = !state.game || state.wide || state.sheet?.name === "talk";
  const chat = [...state.chat, { name, text }].slice(-MOST_CHAT);
  (inSight ? speak : notify)(`${name}: ${text}`);
  update({ chat, unread: inSight ? 0 : state.unread + 1 });
}

/** @param {{request: string, text: string}} refusal */
function refused({ request, text }) {
  if (text) {
    notify(text);
  }
  update({ answered: state.answered && request !== "choose" && request !== "run" });
}

/** @param {{reason: string, text: string}} bye */
function dismissed({ reason, text }) {
  connection.close();
  restartPlayback();
  const wasKnown = reason === "WRONG_CODE" && credentials.token;
  if (wasKnown || reason === "LEFT" || reason === "REMOVED") {
    remember(null);
  }
  const bye = { reason, text: wasKnown ? "Your seat is gone. Join again." : text };
  update({ link: "idle", bye, lobby: null, game: null, sheet: null, clock: null });
}

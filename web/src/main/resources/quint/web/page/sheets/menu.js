/** @import { Lobby } from "../types/wire.js" */
import { h } from "../lib/preact.js";
import { send } from "../net/session.js";
import { isHost, ownSeat } from "../screens/guests.js";
import { Invitation } from "../screens/invitation.js";
import { Seats } from "../screens/seats.js";
import { ClockField } from "../screens/setup.js";
import { changeSettings, settings } from "../settings.js";
import { allowed, openSheet, state, update } from "../state.js";
import { Button, Select, submitted } from "../widgets.js";

/** @type {[keyof typeof settings, string, Record<string, string>][]} */
const SETTINGS = [
  [
    "palette",
    "Colours",
    { green: "Classic green", grey: "Grey", warm: "Warm", contrast: "High contrast" },
  ],
  ["letters", "Letters", { pixel: "Pixels", plain: "Plain" }],
  ["pace", "Animation", { normal: "Normal", fast: "Fast", instant: "None" }],
  ["alert", "At your turn", { on: "Chime and buzz", off: "Stay silent" }],
];

/** @param {Lobby} lobby */
export function Menu(lobby) {
  const inLobby = lobby.stage === "LOBBY";
  const resign = allowed("RESIGN");
  const playsOn =
    lobby.stage === "PLAYING" && ownSeat(lobby) >= 0
      ? " A computer will play on in your seat."
      : "";
  return [
    inLobby
      ? Rename(lobby)
      : Button(isHost(lobby) ? "Seats, clock and invitation" : "Players and invitation", () =>
          openSheet({ name: "people" }),
        ),
    SETTINGS.map(([name, label, options]) =>
      Select(label, Object.entries(options), settings[name], (value) => {
        changeSettings({ [name]: value });
        update();
      }),
    ),
    resign &&
      Careful(resign.label, resign.warning || "Give up this game?", () =>
        send("run", { game: state.game?.id, command: "RESIGN" }),
      ),
    !inLobby &&
      isHost(lobby) &&
      Careful(
        "Back to the lobby",
        "This ends the game for everybody. If it is unfinished, it stays saved.",
        () => send("reopen"),
      ),
    Careful("Leave the table", `Leave the table?${playsOn}`, () => send("leave")),
  ];
}

/** @param {Lobby} lobby */
export function People(lobby) {
  return [Seats(lobby), isHost(lobby) && ClockField(lobby), Invitation(lobby)];
}

/** A button that asks first. @param {string} label @param {string} text @param {() => void} then */
function Careful(label, text, then) {
  return Button(label, () => openSheet({ name: "confirm", text, label, then }));
}

/** @param {Lobby} lobby */
function Rename(lobby) {
  const onSubmit = submitted((field) => {
    changeSettings({ name: field("name") });
    send("rename", { name: field("name") });
    update({ sheet: null });
  });
  const defaultValue = lobby.guests.find((guest) => guest.id === lobby.you)?.name;
  return h(
    "form",
    { class: "say", onSubmit },
    h("input", { name: "name", "aria-label": "Your name", required: true, defaultValue }),
    h("button", { class: "button" }, "Rename"),
  );
}

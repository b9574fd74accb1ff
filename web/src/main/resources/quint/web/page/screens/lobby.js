/** @import { Lobby } from "../types/wire.js" */
import { look } from "../cards/look.js";
import { Picture } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { send } from "../net/session.js";
import { openSheet } from "../state.js";
import { Button, counted, IconButton } from "../widgets.js";
import { ownSeat } from "./guests.js";
import { Invitation } from "./invitation.js";
import { Seats } from "./seats.js";
import { Setup } from "./setup.js";
import { Chat } from "./talk.js";

/** @param {Lobby} lobby */
export function LobbyScreen(lobby) {
  const panel = (
    /** @type {string} */ name,
    /** @type {import("../lib/preact.js").ComponentChildren} */ body,
  ) => h("section", { class: "panel", "aria-label": name }, h("h2", null, name), body);
  return h(
    "div",
    { class: "lobby" },
    h(
      "header",
      { class: "top" },
      h("h1", null, lobby.title),
      IconButton("book", "Rules", () => openSheet({ name: "rules" })),
      IconButton("menu", "Menu", () => openSheet({ name: "menu" })),
    ),
    h(
      "main",
      null,
      h(
        "div",
        { class: "column" },
        h(
          "div",
          { class: "panel cover" },
          Picture("title"),
          h("p", null, look.words.about || look.words.goal),
        ),
        panel("Seats", Seats(lobby)),
        panel("This game", Setup(lobby)),
      ),
      h(
        "div",
        { class: "column" },
        panel("Invite friends", Invitation(lobby)),
        panel("Chat", Chat()),
      ),
    ),
    h(
      "footer",
      { class: "prompt" },
      h("p", { role: "status" }, progress(lobby)),
      lobby.canStart && Button("Deal", () => send("start"), "main"),
    ),
  );
}

/** @param {Lobby} lobby */
function progress(lobby) {
  const open = lobby.seats.filter((seat) => seat.guest === null && seat.open).length;
  if (lobby.stage !== "LOBBY") {
    return "Dealing…";
  } else if (lobby.canStart) {
    return open > 0
      ? `If you deal now, computers take ${counted(open, "open seat")}.`
      : "Everybody is here.";
  }
  const waiting = lobby.guests.some((guest) => guest.host && guest.present)
    ? "The host will deal."
    : open > 0
      ? "Waiting for more players…"
      : "Waiting for the deal…";
  return `${ownSeat(lobby) < 0 ? "You are watching." : "You have a seat."} ${waiting}`;
}

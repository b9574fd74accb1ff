// Who sits where, and the ways to change that: in the lobby, and during a game.

/** @import { Lobby, LobbySeat } from "../types/wire.js" */
import { Glyph } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { send } from "../net/session.js";
import { openSheet } from "../state.js";
import { Button, classes, counted, IconButton, Select } from "../widgets.js";
import { isAway, isHost, ownSeat, spectators } from "./guests.js";

/** @param {Lobby} lobby */
export function Seats(lobby) {
  const watching = spectators(lobby);
  return [
    h(
      "ol",
      { class: "seats" },
      lobby.seats.map((seat, index) => SeatRow(lobby, seat, index)),
    ),
    watching.length > 0 &&
      h(
        "ul",
        { class: "spectators", "aria-label": "Watching" },
        h("li", { class: "faint", "aria-hidden": true }, "Watching:"),
        watching.map(({ id, name }) =>
          h(
            "li",
            { key: id },
            h("bdi", null, name),
            id === lobby.you && " (you)",
            Removal(lobby, id, name),
          ),
        ),
      ),
  ];
}

/** @param {Lobby} lobby @param {LobbySeat} seat @param {number} index */
function SeatRow(lobby, seat, index) {
  const inLobby = lobby.stage === "LOBBY";
  const isOwn = index === ownSeat(lobby);
  const isFree = seat.guest === null;
  const isEmpty = inLobby && isFree && seat.open;
  const remarks = [
    isEmpty && seat.computer !== null && `or ${seat.name}`,
    isOwn && "you",
    seat.team > 0 && `team ${seat.team}`,
    lobby.guests.some((guest) => guest.id === seat.guest && guest.host) && "host",
    isAway(lobby, index) && "away",

    !isEmpty && lobby.games > 0 && counted(seat.wins, "win"),
  ].filter(Boolean);
  return h(
    "li",
    { key: index, class: classes({ own: isOwn, empty: isEmpty }) },
    h(
      "span",
      { class: "who" },
      Glyph(isEmpty ? "icon/hourglass" : isFree ? "icon/computer" : "icon/person"),
      h("bdi", null, isEmpty ? "Open seat" : seat.name),
      h("span", { class: "faint" }, remarks.join(", ")),
    ),
    isEmpty && Button("Sit here", () => send("sit", { seat: index })),
    inLobby && isOwn && Button("Stand up", () => send("sit", { seat: -1 })),
    seat.guest !== null && Removal(lobby, seat.guest, seat.name),
    isHost(lobby) && (isFree || isAway(lobby, index)) && Giving(lobby, seat, index),
    inLobby && Deck(lobby, seat, index),
  );
}

/** @param {Lobby} lobby @param {number} guest @param {string} name */
function Removal(lobby, guest, name) {
  const confirm = () =>
    openSheet({
      name: "confirm",
      text: `Send ${name} away from the table?`,
      label: "Remove",
      then: () => send("remove", { guest }),
    });
  return isHost(lobby) && guest !== lobby.you && IconButton("close", `Remove ${name}`, confirm);
}

/** @param {Lobby} lobby @param {LobbySeat} seat @param {number} index */
function Giving(lobby, seat, index) {
  const options = [
    ...(seat.guest !== null ? [["kept", `${seat.name}, once back`]] : []),
    ...(lobby.stage === "LOBBY" ? [["open", "Whoever joins"]] : []),
    ...lobby.computers.map(({ id, name }) => [`computer ${id}`, `Computer: ${name}`]),
    ...spectators(lobby).map(({ id, name }) => [`guest ${id}`, name]),
  ];
  const now =
    seat.guest !== null
      ? "kept"
      : seat.open && lobby.stage === "LOBBY"
        ? "open"
        : `computer ${seat.computer}`;
  return Select(`Seat ${index + 1} is for`, options, now, (value) => {
    const [kind, id] = value.split(" ");
    send("give", { seat: index, ...(kind === "guest" ? { guest: Number(id) } : { computer: id }) });
  });
}

/** @param {Lobby} lobby @param {LobbySeat} seat @param {number} index */
function Deck(lobby, seat, index) {
  const deck = lobby.decks.find(({ id }) => id === seat.deck);
  if (lobby.decks.length === 0) {
    return null;
  } else if (index !== ownSeat(lobby) && !isHost(lobby)) {
    return deck && h("p", { class: "faint" }, `Deck: ${deck.name}`);
  }
  const options = [
    ...(deck ? [] : [["", "Its own"]]),
    ...lobby.decks.map(({ id, name }) => [id, name]),
  ];
  return [
    Select("Deck", options, deck?.id ?? "", (id) => send("deck", { seat: index, deck: id })),
    deck?.about && h("p", { class: "faint" }, deck.about),
  ];
}

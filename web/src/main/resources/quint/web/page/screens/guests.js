// Who is who at the table.

/** @import { Lobby } from "../types/wire.js" */

/** @param {Lobby} lobby */
export function isHost(lobby) {
  return lobby.guests.some((guest) => guest.id === lobby.you && guest.host);
}

/** This page's seat, or -1. @param {Lobby} lobby */
export function ownSeat(lobby) {
  return lobby.seats.findIndex((seat) => seat.guest === lobby.you);
}

/** Whether a seat is that of a guest who has no connection. @param {Lobby} lobby @param {number} seat */
export function isAway(lobby, seat) {
  return lobby.guests.some((guest) => guest.id === lobby.seats[seat]?.guest && !guest.present);
}

/** @param {Lobby} lobby */
export function spectators(lobby) {
  return lobby.guests.filter(
    (guest) => guest.present && !lobby.seats.some((seat) => seat.guest === guest.id),
  );
}

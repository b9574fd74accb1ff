// The end of a game, and the way to the next.

/** @import { ComponentChildren } from "../lib/preact.js" */
/** @import { Lobby, Result, View } from "../types/wire.js" */
import { Glyph } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { send } from "../net/session.js";
import { RunningScore } from "../sheets/scores.js";
import { state, update } from "../state.js";
import { Button, capitalized } from "../widgets.js";
import { isAway, isHost, ownSeat } from "./guests.js";

const CONFETTI = 16;

/** @param {Lobby} lobby @param {View} view @param {Result} result */
export function ResultPanel(lobby, view, { outcome, headline, detail, standings }) {
  const cheers = outcome === "WIN" && view.viewer !== null;
  return h(
    "section",
    { class: "result panel", "aria-label": "Result", tabIndex: 0 },
    cheers &&
      h(
        "div",
        { class: "confetti" },
        Array.from({ length: CONFETTI }, (_, at) =>
          h("i", { style: { "--at": at, "--lag": (at * 7) % 11 } }),
        ),
      ),
    h("h2", null, headline),
    h("p", null, capitalized(detail)),
    standings.length > 0 &&
      h(
        "table",
        { "aria-label": "Standings" },
        standings.map(({ rank, name, won, score }) =>
          h(
            "tr",
            null,
            h(
              "th",
              { scope: "row" },
              `${rank}. `,
              h("bdi", null, name),
              " ",
              won && Glyph("icon/crown"),
            ),
            h("td", null, score),
          ),
        ),
      ),
    RunningScore(lobby),
  );
}

/** The prompt's words and buttons. @param {Lobby} lobby @param {Result} result
 * @returns {[string, ComponentChildren]} */
export function AfterTheGame(lobby, result) {
  const own = lobby.seats[ownSeat(lobby)];
  const names = (/** @type {boolean} */ ready) =>
    lobby.seats
      .filter((seat, index) => seat.guest !== null && seat.ready === ready && !isAway(lobby, index))
      .map((seat) => seat.name);
  const list = new Intl.ListFormat("en");
  const keen = names(true);
  const words = own?.ready
    ? `Waiting for ${list.format(names(false))}…`
    : keen.length > 0
      ? `${list.format(keen)} would play again.`
      : result.sentence;
  const isShown = state.tray !== false;
  const buttons = [
    Button(isShown ? "See table" : "Result", () => update({ tray: !isShown })),
    h("span", { class: "spacer" }),
    isHost(lobby) && Button("Lobby", () => send("reopen")),
    own && !own.ready
      ? Button("Play again", () => send("rematch"), "main")
      : lobby.canStart && Button("Deal now", () => send("start"), "main"),
  ];
  return [words, buttons];
}

/** @import { Lobby, ScoreSheet } from "../types/wire.js" */
import { signed } from "../cards/notes.js";
import { h } from "../lib/preact.js";
import { update } from "../state.js";
import { Button, counted } from "../widgets.js";

/** @param {Lobby} lobby @param {ScoreSheet | null} sheet */
export function Scores(lobby, sheet) {
  return [
    sheet && sheet.rows.length > 0 ? Rounds(sheet) : h("p", null, "No round has been scored yet."),
    RunningScore(lobby),
    Button("Play on", () => update({ sheet: null }), "main"),
  ];
}

/** @param {ScoreSheet} sheet */
function Rounds({ title, columns, rows }) {
  return h(
    "table",
    { class: "rounds" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, "Round"),
        columns.map(({ name }) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map(({ round, gains }) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, round),
          gains.map((gain) => h("td", null, signed(gain))),
        ),
      ),
    ),
    h(
      "tfoot",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "row" }, title),
        rows.at(-1)?.totals.map((total) => h("td", null, total)),
      ),
    ),
  );
}

/** Who has won how many of this table's games. @param {Lobby} lobby */
export function RunningScore({ games, seats }) {
  return (
    games > 0 &&
    h(
      "div",
      { class: "running" },
      h("h3", null, `Wins after ${counted(games, "game")}`),
      h(
        "ul",
        null,
        seats.map(({ name, wins }) => h("li", null, h("bdi", null, name), " ", h("b", null, wins))),
      ),
    )
  );
}

// The frame around the table: the top bar, a card's text, and on a large screen the sidebar.

/** @import { Lobby } from "../types/wire.js" */
/** @import { Game } from "../state.js" */
import { Detail, isWorthReading } from "../cards/detail.js";
import { hasWords, look } from "../cards/look.js";
import { Glyph } from "../cards/pictures.js";
import { h } from "../lib/preact.js";
import { lookAway } from "../play/answers.js";
import { offersOf } from "../play/choices.js";
import { openSheet, state } from "../state.js";
import { isFolded, isOwnHand } from "../table/arrangement.js";
import { cardAt, pileOf } from "../table/places.js";
import { Table } from "../table/table.js";
import { classes, IconButton } from "../widgets.js";
import { Invitation } from "./invitation.js";
import { Prompt } from "./prompt.js";
import { Chat, Log } from "./talk.js";
import { Tray } from "./tray.js";

const URGENT_SECONDS = 10;

/** @param {Lobby} lobby @param {Game} game */
export function GameScreen(lobby, game) {
  const scene = { game, offers: offersOf(game, state.wide) };
  const reading = Reading(game);
  const hand = game.table.piles.find((pile) => isOwnHand(game, pile));
  // On a phone, a card's text covers the hand. If that is what matters, it covers the middle.
  const handMatters = state.inspected ? pileOf(state.inspected) === hand?.id : game.question;
  const peek =
    !state.wide && reading && h("div", { class: "peek panel", onClick: lookAway }, reading);
  return h(
    "div",
    {
      class: classes("game", {
        asked: game.question,
        answered: state.answered,
        offline: state.link !== "open",
      }),
    },
    h(
      "main",
      null,
      h(
        "div",
        {
          class: classes("stage", {
            "over-hand": hand,
            "over-folded-hand": hand && isFolded(game, hand),
          }),
        },
        Table(scene, handMatters && peek),
        Tray(lobby, scene),
        !handMatters && peek,
      ),
      Prompt(lobby, scene),
    ),
    TopBar(game),
    state.wide &&
      h(
        "aside",
        null,
        h(
          "div",
          { class: "reading panel", tabIndex: 0, role: "region", "aria-label": "Card text" },
          reading ?? Idle(lobby, game),
        ),
        Log(game),
        Chat(),
      ),
  );
}

/** @param {Game} game */
function TopBar(game) {
  const { view } = game;
  const unread = state.unread > 0 && h("span", { class: "unread" }, state.unread);
  return h(
    "header",
    { class: "top" },
    h("h1", null, view.status.turn),
    Clock(game),
    view.sheet && IconButton("crown", "Scores", () => openSheet({ name: "scores" })),
    IconButton("book", "Rules", () => openSheet({ name: "rules" })),
    !state.wide &&
      IconButton(
        "chat",
        `Log and chat${unread ? `, ${state.unread} new` : ""}`,
        () => openSheet({ name: "talk" }),
        unread,
      ),
    IconButton("menu", "Menu", () => openSheet({ name: "menu" })),
  );
}

/** @param {Game} game */
function Clock({ view }) {
  if (!state.clock || view.result) {
    return null;
  }
  const { player, ends } = state.clock;
  const seconds = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
  const isOwn = player === view.viewer;
  return h(
    "span",
    {
      class: classes("clock", { own: isOwn, urgent: isOwn && seconds <= URGENT_SECONDS }),
      role: "timer",
    },
    Glyph("icon/hourglass"),
    h("span", { class: "unseen" }, `Time left for ${view.players[player].name}: `),
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
}

/** The card that is worth reading now: the one pointed at, the one being played, or the one asked about.
 * @param {Game} game */
function Reading(game) {
  const { beat, question } = game;
  const place = state.inspected;
  const card = place && cardAt(game.table, place);
  if (place && card && isWorthReading(card, { game, place })) {
    return Detail(card, { game, place });
  }
  // On a phone the text covers part of the table, so it comes unasked only when it is news.
  const featured = beat && !beat.quick ? beat.featured : null;
  const about =
    question && (state.wide || (question.responds && !state.lookedAway)) ? question.about : null;
  const other = featured ?? about;
  return other && hasWords(other) ? Detail(other) : null;
}

/** A shared screen keeps the invitation in sight. @param {Lobby} lobby @param {Game} game */
function Idle(lobby, game) {
  return game.view.viewer === null
    ? Invitation(lobby)
    : [h("h2", null, "How to win"), h("p", null, look.words.goal)];
}

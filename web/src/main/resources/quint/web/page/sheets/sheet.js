// The one dialog, and what it can hold.

/** @import { ComponentChildren } from "../lib/preact.js" */
/** @import { Lobby } from "../types/wire.js" */
/** @import { Sheet as SheetState } from "../state.js" */
import { h } from "../lib/preact.js";
import { Chat, Log } from "../screens/talk.js";
import { state, update } from "../state.js";
import { Button, IconButton } from "../widgets.js";
import { Menu, People } from "./menu.js";
import { PileSheet } from "./pile.js";
import { Cards, Rules } from "./rules.js";
import { Scores } from "./scores.js";

function close() {
  update({ sheet: null });
}

export function Sheet() {
  const { sheet, lobby } = state;
  const [title, body] = sheet && lobby ? contents(sheet, lobby) : [];
  const onClick = (/** @type {MouseEvent} */ event) =>
    event.target === event.currentTarget && close();
  return h(
    "dialog",
    { class: `sheet-${sheet?.name}`, "aria-labelledby": "sheet-title", onCancel: close, onClick },
    h(
      "div",
      { class: "top" },
      h("h2", { id: "sheet-title" }, title),
      IconButton("close", "Close", close),
    ),
    h("div", { key: sheet?.name, class: "body", tabIndex: 0 }, body),
  );
}

/** Opens or closes the dialog to match the state. The browser keeps the focus in it, and gives it back. */
export function showSheet() {
  const dialog = document.querySelector("dialog");
  if (state.sheet && !dialog?.open) {
    dialog?.showModal();
  } else if (!state.sheet) {
    dialog?.close();
  }
}

/** @param {SheetState} sheet @param {Lobby} lobby @returns {[string, ComponentChildren]} */
function contents(sheet, lobby) {
  const { game } = state;
  switch (sheet.name) {
    case "menu":
      return ["Menu", Menu(lobby)];
    case "people":
      return ["At the table", People(lobby)];
    case "rules":
      return [lobby.title, Rules(lobby)];
    case "cards":
      return [lobby.title, Cards()];
    case "scores":
      return ["Scores", Scores(lobby, game?.view.sheet ?? null)];
    case "talk":
      return ["Log and chat", [game && Log(game), Chat()]];
    case "pile":
      return game ? PileSheet(game, sheet.pile) : ["", null];
    case "confirm": {
      const confirm = () => {
        close();
        sheet.then();
      };
      return [
        "Are you sure?",
        [h("p", null, sheet.text), Button(sheet.label, confirm, "main"), Button("Cancel", close)],
      ];
    }
  }
}

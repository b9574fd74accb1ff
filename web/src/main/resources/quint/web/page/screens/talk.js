// The log and the chat.

/** @import { ComponentChildren } from "../lib/preact.js" */
/** @import { Game } from "../state.js" */
import { h } from "../lib/preact.js";
import { send } from "../net/session.js";
import { notify, state } from "../state.js";
import { submitted } from "../widgets.js";

const MOST_LOG_LINES = 200;
const LONGEST_CHAT = 200;

/** A box that stays at its newest line, unless its reader has scrolled back.
 * @param {string} label @param {ComponentChildren} lines */
function Lines(label, lines) {
  return h(
    "div",
    {
      class: `lines ${label.toLowerCase()}`,
      role: "region",
      "aria-label": `${label} lines`,
      tabIndex: 0,
    },
    h("div", null, lines),
  );
}

/** @param {Game} game */
export function Log({ log }) {
  const recent = log.slice(-MOST_LOG_LINES);
  return Lines(
    "Log",
    recent.map(({ id, kind, text, turn }, at) =>
      h(
        "p",
        { key: id, class: at > 0 && turn !== recent[at - 1].turn ? "new-turn" : "" },
        kind === "MOVE" ? text : h("b", null, text),
      ),
    ),
  );
}

export function Chat() {
  const onSubmit = submitted((field, form) => {
    if (!field("text")) {
      return;
    } else if (state.link === "open" && send("say", { text: field("text") })) {
      form.reset();
    } else {
      notify("That wasn't sent. Try again in a moment.");
    }
  });
  return [
    state.chat.length > 0 &&
      Lines(
        "Chat",
        state.chat.map(({ name, text }) =>
          h("p", null, h("b", null, h("bdi", null, name), ": "), h("bdi", null, text)),
        ),
      ),
    h(
      "form",
      { class: "say", onSubmit },
      h("input", {
        name: "text",
        "aria-label": "Chat",
        placeholder: "Say something",
        maxLength: LONGEST_CHAT,
        autocomplete: "off",
        enterkeyhint: "send",
      }),
      h("button", { class: "button" }, "Send"),
    ),
  ];
}

import { h } from "../lib/preact.js";
import { comeBack, join, linkedCode } from "../net/session.js";
import { settings } from "../settings.js";
import { state, update } from "../state.js";
import { Button, submitted } from "../widgets.js";

const LONGEST_NAME = 24;

export function JoinScreen() {
  const { link, bye } = state;
  return h(
    "main",
    { class: "join" },
    h(
      "h1",
      { class: "logo", "aria-label": "Quint" },
      [..."QUINT"].map((letter) => h("span", null, letter)),
    ),
    link !== "idle"
      ? h("p", { class: "panel", role: "status" }, "Finding the table…")
      : bye?.reason === "REPLACED" || bye?.reason === "CLOSED"
        ? Parted(bye)
        : Form(),
  );
}

/** The seat is still this browser's. @param {{reason: string, text: string}} bye */
function Parted({ reason, text }) {
  return h(
    "div",
    { class: "panel" },
    h("p", { role: "alert" }, text),
    Button(reason === "CLOSED" ? "Try again" : "Play here instead", comeBack, "main"),
    reason === "REPLACED" && Button("Join as somebody else", () => update({ bye: null })),
  );
}

function Form() {
  const { bye } = state;
  const asksCode =
    !linkedCode() || bye?.reason === "WRONG_CODE" || bye?.reason === "TOO_MANY_GUESSES";
  const onSubmit = submitted((field, _form, { submitter }) => {
    const toWatch = submitter?.getAttribute("value") === "watch";
    join(asksCode ? field("code") : linkedCode(), field("name"), toWatch);
  });
  return h(
    "form",
    { class: "panel", onSubmit },
    bye?.text && h("p", { class: "problem", role: "alert" }, bye.text),
    asksCode &&
      h(
        "label",
        { class: "field" },
        "The table's code",
        h("input", {
          name: "code",
          class: "code",
          defaultValue: linkedCode(),
          required: true,
          autocomplete: "off",
          autocapitalize: "characters",
          spellcheck: false,
        }),
      ),
    h(
      "label",
      { class: "field" },
      "Your name",
      h("input", {
        name: "name",
        required: true,
        maxLength: LONGEST_NAME,
        autocomplete: "nickname",
        enterkeyhint: "go",
        defaultValue: settings.name,
      }),
    ),
    h("button", { class: "button main" }, "Join the table"),
    h("button", { class: "button", value: "watch", formNoValidate: !asksCode }, "Just watch"),
  );
}

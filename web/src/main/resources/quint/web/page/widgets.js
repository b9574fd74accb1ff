// The few controls that every screen uses.

/** @import { ComponentChildren } from "./lib/preact.js" */
import { Glyph } from "./cards/pictures.js";
import { h } from "./lib/preact.js";

/** Joins names of classes, and the keys whose values are true.
 * @param {(string | Record<string, unknown>)[]} parts */
export function classes(...parts) {
  return parts
    .flatMap((part) =>
      typeof part === "string" ? part : Object.keys(part).filter((name) => part[name]),
    )
    .join(" ");
}

/** @param {ComponentChildren} label @param {() => void} onClick */
export function Button(label, onClick, more = "") {
  return h("button", { type: "button", class: `button ${more}`, onClick }, label);
}

/** @param {string} icon @param {string} label @param {() => void} onClick @param {ComponentChildren} [badge] */
export function IconButton(icon, label, onClick, badge) {
  return h(
    "button",
    { type: "button", class: "button icon", "aria-label": label, title: label, onClick },
    Glyph(`icon/${icon}`),
    badge,
  );
}

/**
 * A list to choose from, with its label.
 *
 * @param {ComponentChildren} label
 * @param {string[][]} options the value and the words of each
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function Select(label, options, value, choose) {
  return h(
    "label",
    { class: "field" },
    label,
    h(
      "select",
      {
        value,
        onChange: (/** @type {Event} */ event) =>
          choose(/** @type {HTMLSelectElement} */ (event.currentTarget).value),
      },
      options.map(([id, words]) => h("option", { key: id, value: id }, words)),
    ),
  );
}

/** Makes a form's handler, which gets a reader of its fields.
 * @param {(field: (name: string) => string, form: HTMLFormElement, event: SubmitEvent) => void} handle */
export function submitted(handle) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    handle((name) => String(new FormData(form).get(name) ?? "").trim(), form, event);
  };
}

/** @param {string} words */
export function capitalized(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Such as "1 card" or "2 cards". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

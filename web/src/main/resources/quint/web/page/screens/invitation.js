/** @import { Lobby } from "../types/wire.js" */
import { Grid } from "../cards/pictures.js";
import { h } from "../lib/preact.js";

/** @param {Lobby} lobby */
export function Invitation({ invitation: { address, code, qr } }) {
  return h(
    "div",
    { class: "invitation" },
    h(
      "div",
      { class: "qr", role: "img", "aria-label": "The invitation as a QR code" },
      Grid(qr.join("\n"), ""),
    ),
    h(
      "p",
      null,
      "Scan this, or open ",
      h("b", { class: "address" }, address),
      " and type ",
      h("b", { class: "code" }, code),
    ),
  );
}

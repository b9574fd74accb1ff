// The number of players, the pack's options and the turn clock. Only a host can change them.

/** @import { Lobby, Option } from "../types/wire.js" */
import { h } from "../lib/preact.js";
import { send } from "../net/session.js";
import { capitalized, counted, Select } from "../widgets.js";
import { isHost } from "./guests.js";

const CLOCKS = [0, 15, 30, 60, 120, 300];

/** @param {Lobby} lobby */
export function Setup(lobby) {
  if (!isHost(lobby)) {
    return SetupInWords(lobby);
  }
  const counts = lobby.playerCounts.map((count) => [`${count}`, `${count}`]);
  return [
    counts.length > 1 &&
      Select("Players", counts, `${lobby.seats.length}`, (count) =>
        send("players", { count: Number(count) }),
      ),
    lobby.options.map((option) => [OptionField(option), h("p", { class: "faint" }, option.about)]),
    ClockField(lobby),
  ];
}

/** @param {Lobby} lobby */
export function SetupInWords({ options, clock }) {
  return [
    options.map((option) =>
      h("p", null, h("b", null, `${title(option)}: ${option.value}.`), " ", option.about),
    ),
    h(
      "p",
      null,
      h("b", null, `Turn clock: ${clockWords(clock)}.`),
      clock > 0 && " When your time is up, a computer finishes your turn.",
    ),
  ];
}

/** @param {Lobby} lobby */
export function ClockField({ clock }) {
  const options = [...new Set([...CLOCKS, clock])]
    .sort((one, other) => one - other)
    .map((each) => [`${each}`, clockWords(each)]);
  return Select("Turn clock", options, `${clock}`, (seconds) =>
    send("clock", { seconds: Number(seconds) }),
  );
}

/** @param {Option} option */
function OptionField(option) {
  const { name, choices, value, min, max } = option;
  const set = (/** @type {string} */ chosen) => send("option", { name, value: chosen });
  if (choices.length > 0) {
    return Select(
      title(option),
      choices.map((choice) => [choice, choice]),
      value,
      set,
    );
  }
  const onChange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    return input.reportValidity() && set(input.value);
  };
  // What is being typed must outlast an update, so only a new value from the host replaces it.
  const input = h("input", {
    key: value,
    type: "number",
    required: true,
    min,
    max,
    defaultValue: value,
    onChange,
  });
  return h("label", { class: "field" }, title(option), input);
}

/** @param {Option} option */
function title(option) {
  return capitalized(option.name.replaceAll("-", " "));
}

/** @param {number} seconds */
function clockWords(seconds) {
  return seconds === 0
    ? "none"
    : seconds % 60 === 0
      ? counted(seconds / 60, "minute")
      : counted(seconds, "second");
}

// Draws the table as it is after a beat, and slides each card there from where it was.

/** @import { Beat } from "../types/wire.js" */
import { origins } from "./identity.js";
import { pileOf } from "./places.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const FLYING = { zIndex: 20 };

/** @param {Beat} beat @param {number} duration @param {() => void} draw */
export function animate(beat, duration, draw) {
  if (stillness.matches) {
    draw();
    return;
  }
  const cards = survey("key");
  const piles = survey("pile");
  draw();
  const timing = { duration, easing: "ease-in-out" };
  if (beat.kind === "SHUFFLE") {
    const shuffled = survey("pile").get(pileOf(beat.moves[0]?.to ?? ""));
    shuffled?.element.animate({ rotate: ["0deg", "-6deg", "6deg", "-4deg", "0deg"] }, timing);
    return;
  }
  for (const [key, { element, box, text }] of survey("key")) {
    const origin = origins.get(Number(key));
    const before = cards.get(key);
    const from = before?.box ?? (origin ? piles.get(pileOf(origin))?.box : undefined);
    if (origin === null) {
      element.animate({ scale: [0, 1] }, timing);
    } else if (
      from &&
      element.matches(".card, .attachment") &&
      (from.x !== box.x || from.y !== box.y)
    ) {
      const across = (from.left + from.right - box.left - box.right) / 2;
      const down = (from.top + from.bottom - box.top - box.bottom) / 2;
      const transform = `translate(${across}px, ${down}px) scale(${Math.min(from.height / box.height, 2)})`;
      const layer = origin ? FLYING : {};
      element.animate(
        [
          { transform, ...layer },
          { transform: "none", ...layer },
        ],
        beat.kind === "DEAL" && origin ? dealt(Number(key), duration) : timing,
      );
    } else if (before && before.text !== text) {
      element.animate({ scale: [1, 1.2, 1], zIndex: [FLYING.zIndex, FLYING.zIndex] }, timing);
    }
  }
}

/** The cards of a deal leave one after another. @param {number} key @param {number} duration
 * @returns {KeyframeAnimationOptions} */
function dealt(key, duration) {
  const delay = (0.6 * duration * [...origins.keys()].indexOf(key)) / origins.size;
  return { duration: 0.4 * duration, delay, easing: "ease-out", fill: "backwards" };
}

/** Where everything with some data attribute lies, once it has stopped moving. @param {string} name */
function survey(name) {
  const elements = [...document.querySelectorAll(`.table [data-${name}]`)];
  elements.flatMap((element) => element.getAnimations()).forEach((animation) => animation.cancel());
  return new Map(
    elements.map((element) => [
      element.getAttribute(`data-${name}`),
      { element, box: element.getBoundingClientRect(), text: element.textContent },
    ]),
  );
}

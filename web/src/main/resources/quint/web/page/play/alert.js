// Tells a player who has looked away that it is their turn.

import { settings } from "../settings.js";

/** One who has done something within this time is still looking. */
const ATTENTION_MILLIS = 4000;
const NOTES = [659, 880];
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | null} */
let audio = null;
let lastInput = 0;

// A browser lets a page make sound only from a tap or a key on.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    lastInput = Date.now();
    if (settings.alert === "on") {
      audio ??= new AudioContext();
    }
  });
}

export function alertToTurn() {
  if (!audio || settings.alert !== "on" || Date.now() - lastInput < ATTENTION_MILLIS) {
    return;
  }
  navigator.vibrate?.(80);
  audio.resume();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: "square" });
  NOTES.forEach((hertz, at) => tone.frequency.setValueAtTime(hertz, now + at * NOTE_SECONDS));
  tone.connect(new GainNode(audio, { gain: 0.03 })).connect(audio.destination);
  tone.start(now);
  tone.stop(now + NOTES.length * NOTE_SECONDS);
}

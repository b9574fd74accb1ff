/** @import { Index } from "../types/look.js" */
import { look } from "./look.js";
import { Grid } from "./pictures.js";

/** For 2 to 10, each pip's column of three and its row of thirteen. */
const PLACES = [
  "10 1c",
  "10 16 1c",
  "00 20 0c 2c",
  "00 20 16 0c 2c",
  "00 20 06 26 0c 2c",
  "00 20 13 06 26 0c 2c",
  "00 20 13 06 26 19 0c 2c",
  "00 20 04 24 16 08 28 0c 2c",
  "00 20 12 04 24 08 28 1a 0c 2c",
];
const COLUMNS = [0, 8, 16];
const WIDTH = 23;
const HEIGHT = 50;

/** The middle of a numbered playing card, as one picture. Its lower pips are upside down.
 * @param {Index} index */
export function Pips({ pips, sign }) {
  const pip = look.pictures[sign ?? ""].split("\n");
  const pixels = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill("_"));
  for (const [column, digit] of PLACES[pips - 2].split(" ")) {
    const row = parseInt(digit, 13);
    const top = Math.round((row * (HEIGHT - pip.length)) / 12);
    (row > 6 ? [...pip].reverse() : pip).forEach((line, y) =>
      [...line].forEach(
        (shade, x) => shade !== "_" && (pixels[top + y][COLUMNS[Number(column)] + x] = shade),
      ),
    );
  }
  return Grid(pixels.map((line) => line.join("")).join("\n"), "figure");
}

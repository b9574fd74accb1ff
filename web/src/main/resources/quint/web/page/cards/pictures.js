// Text grids as SVG, whose four shades the style sheet colours.

import { h } from "../lib/preact.js";
import { entry, look } from "./look.js";

const SHADES = { paper: /\.+/g, light: /-+/g, dark: /\++/g, ink: /#+/g };

/** The icons that only the page has. */
const OWN = {
  "icon/chat": "_######_ ######## #_#_#_## ######## _######_ _###____ _##_____ _#______",
  "icon/menu": "######## ######## ________ ######## ######## ________ ######## ########",
  "icon/list": "##_##### ##_##### ________ ##_##### ##_##### ________ ##_##### ##_#####",
  "icon/close": "##____## ###__### _######_ __####__ __####__ _######_ ###__### ##____##",
};

/** @type {Map<string, {width: number, height: number, paths: {class: string, d: string}[]}>} */
const traced = new Map();

/** @param {string} grid */
function trace(grid) {
  let shape = traced.get(grid);
  if (!shape) {
    const rows = grid.split(/\s/);
    const paths = Object.entries(SHADES).map(([shade, run]) => ({
      class: shade,
      d: rows
        .flatMap((row, y) =>
          [...row.matchAll(run)].map(
            (found) => `M${found.index} ${y}h${found[0].length}v1H${found.index}z`,
          ),
        )
        .join(""),
    }));
    shape = { width: rows[0].length, height: rows.length, paths: paths.filter((path) => path.d) };
    traced.set(grid, shape);
  }
  return shape;
}

/** A grid whose pixels are a tenth of an em. @param {string} grid @param {string} classes */
export function Grid(grid, classes) {
  const { width, height, paths } = trace(grid);
  return h(
    "svg",
    {
      class: `picture ${classes}`,
      viewBox: `0 0 ${width} ${height}`,
      style: { "--across": width, "--down": height },
      "aria-hidden": true,
    },
    paths.map((path) => h("path", path)),
  );
}

/** One of the pack's pictures, or nothing if it has none of that name.
 * @param {string | null | undefined} name */
export function Picture(name, classes = "") {
  const grid = entry(look.pictures, name ?? "") ?? entry(OWN, name ?? "");
  return grid ? Grid(grid, classes) : null;
}

/** A picture in the colour of the text around it. @param {string | null | undefined} name */
export function Glyph(name) {
  return Picture(name, "glyph");
}

/** The pack's tile, over all of the element that it is put in. */
export function Cloth() {
  const { width, height, paths } = trace(look.pictures.table ?? "-");
  const tile = {
    id: "tile",
    patternUnits: "userSpaceOnUse",
    width,
    height,
    patternTransform: "scale(2)",
  };
  return h(
    "svg",
    { class: "cloth", "aria-hidden": true },
    h(
      "pattern",
      tile,
      paths.map((path) => h("path", path)),
    ),
    h("rect", { width: "100%", height: "100%", fill: "url(#tile)" }),
  );
}

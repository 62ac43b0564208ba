// The guide's small pictures. Each comes as its left half, with rows parted by spaces and a letter for each colour.

import { blankCanvas, shape } from "./dom.js";
import { block, noise } from "./textures.js";

const WIDTH = 16;
const COLOURS = {
  k: "#120d0a",
  w: "#e6dfcb",
  m: "#aab0b8",
  n: "#666c76",
  r: "#ff4a2e",
  g: "#f0bd4c",
  o: "#80502a",
  p: "#4d2f18",
  f: "#dca57c",
};
const SPLASHES = { hurt: 5, badly_hurt: 14 };

/** @type {Record<string, string>} */
let pictures = {};

/** @param {Record<string, string>} all */
export function learnPictures(all) {
  pictures = all;
}

/** Its height, and a path for each of its colours. @param {string} name @param {number} hue */
function outline(name, hue) {
  const rows = (pictures[name] ?? pictures.fighter).split(" ");
  /** @type {Record<string, string>} */
  const colours = { ...COLOURS, a: `hsl(${hue} 34% 44%)`, b: `hsl(${hue} 36% 26%)` };
  /** @type {Record<string, string>} */
  const paths = {};
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row, ...[...row].reverse()].entries()) {
      if (letter !== ".") paths[colours[letter]] = `${paths[colours[letter]] ?? ""}M${x} ${y}h1v1h-1z`;
    }
  }
  return { height: rows.length, paths: Object.entries(paths) };
}

/** @param {string} name */
export function sprite(name, hue = 200) {
  const { height, paths } = outline(name, hue);
  const brush = blankCanvas(WIDTH, height);
  for (const [colour, path] of paths) {
    brush.fillStyle = colour;
    brush.fill(new Path2D(path));
  }
  brush.globalCompositeOperation = "source-atop";
  block(brush, "#00000024", WIDTH / 2, 0, WIDTH / 2, height);
  return brush.canvas;
}

/** The same, for a map. @param {string} name @param {Record<string, string | number>} place */
export function icon(name, place = {}) {
  const { height, paths } = outline(name, 200);
  const viewBox = `0 0 ${WIDTH} ${Math.min(height, WIDTH)}`;
  return shape("svg", { class: "icon", viewBox, ...place }, ...paths.map(([fill, d]) => shape("path", { fill, d })));
}

/** @param {string} name */
function hueOf(name) {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return 360 * noise(sum, name.length);
}

/**
 * Kinds of one family differ in colour. The hurt are bloodied.
 * @param {string} family @param {Pick<Api.view.AllyView, "name" | "wounds">} foe
 */
export function monsterSprite(family, { name, wounds }) {
  const canvas = sprite(family, hueOf(name) / 2);
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (let splash = 0; splash < (wounds ? SPLASHES[wounds] : 0); splash++) {
    const [x, y] = [3 + noise(splash, 1) * 9, (0.2 + noise(splash, 2) * 0.6) * canvas.height];
    block(brush, "#c4160f", Math.floor(x), Math.floor(y), 1, 2);
  }
  return canvas;
}

/** @param {string} calling */
export function portrait(calling) {
  return Object.assign(sprite(calling, hueOf(calling)), { className: "portrait" });
}

// The open country, by day or by night.

import { HEIGHT, WIDTH } from "./corridor.js";
import { block, noise } from "./textures.js";
import { drawSky } from "./town.js";

/** @typedef {CanvasRenderingContext2D} Brush */
/** @typedef {(brush: Brush, x: number, y: number, size: number, shade: (light: number) => string) => void} Growth */

const HORIZON = 158;

/** A stack of rows, from the ground up. @param {Brush} brush @param {string} colour @param {number[]} foot @param {number} height @param {(up: number) => number} halfWidth */
function mound(brush, colour, [x, y], height, halfWidth) {
  for (let up = 0; up < height; up++) {
    const half = Math.ceil(halfWidth(up / height));
    block(brush, colour, x - half, y - up, 2 * half, 1);
  }
}

/** @type {Record<string, Growth>} */
const GROWTHS = {
  fir(brush, x, y, size, shade) {
    block(brush, "#24170f", x - Math.ceil(size / 24), y - size / 4, 2 * Math.ceil(size / 24), size / 4);
    const crown = (/** @type {number} */ up) => (size / 3.2) * (1 - up) * (1 - 0.35 * ((up * 4) % 1));
    mound(brush, shade(-12), [x, Math.floor(y - size / 6)], size, crown);
  },
  palm(brush, x, y, size, shade) {
    block(brush, "#24170f", x, y - size, Math.ceil(size / 16), size);
    mound(brush, shade(-9), [x, Math.floor(y - size * 0.8)], size / 3, (up) => (size / 2) * Math.sqrt(1 - up));
  },
  tuft(brush, x, y, size, shade) {
    for (const blade of [-2, 0, 2]) block(brush, shade(-9), x + blade, y - size / (blade ? 12 : 8), 1, size / 8);
  },
  rock(brush, x, y, size, shade) {
    mound(brush, shade(-10), [x, y], size / 6, (up) => (size / 5) * Math.sqrt(1 - up));
  },
  pool(brush, x, y, size, shade) {
    block(brush, "#2c4452", x - size / 2, y, size, Math.ceil(size / 14));
    GROWTHS.tuft(brush, x - Math.floor(size / 2), y, 2 * size, shade);
  },
  stook(brush, x, y, size) {
    mound(brush, "#8f7a3a", [x, y], size / 4, (up) => (size / 7) * (1 - up * up));
  },
};

/** Hue, saturation, the height of the skyline, what stands there and how many. @type {Record<string, [number, number, number, string, number]>} */
const LANDS = {
  clear: [85, 28, 6, "tuft", 30],
  grassland: [78, 38, 4, "tuft", 160],
  settled: [70, 36, 8, "stook", 14],
  city: [55, 22, 8, "stook", 6],
  forest: [125, 28, 16, "fir", 70],
  hills: [88, 24, 34, "rock", 12],
  barren: [30, 14, 18, "rock", 40],
  desert: [40, 48, 14, "rock", 5],
  jungle: [140, 42, 22, "palm", 80],
  swamp: [100, 18, 2, "pool", 36],
  mountains: [215, 9, 92, "rock", 26],
};

/** @param {Brush} brush @param {number} height @param {number} place @param {(light: number) => string} shade */
function drawSkyline(brush, height, place, shade) {
  const jag = (/** @type {number} */ at) => (height > 50 ? 2 * Math.abs((at % 2) - 1) - 1 : Math.sin(at * Math.PI));
  for (const range of [0, 1]) {
    for (let x = 0; x < WIDTH; x++) {
      const along = x + 400 * noise(place, range);
      const rise = Math.floor((height / (1 + range)) * (0.6 + 0.3 * jag(along / 61) + 0.1 * jag(along / 17)));
      block(brush, shade(-4 - 6 * range), x, HORIZON - rise, 1, rise);
      if (rise > 66) block(brush, shade(38), x, HORIZON - rise, 1, rise - 66);
    }
  }
}

/** @param {Brush} brush @param {string} colour @param {number} breadth */
function drawWay(brush, colour, breadth) {
  for (let y = HORIZON; y < HEIGHT; y++) {
    const near = (y - HORIZON) / (HEIGHT - HORIZON);
    const half = 1 + Math.floor(breadth * near);
    block(brush, colour, Math.floor(WIDTH / 2 + 26 * near * Math.sin(7 * near)) - half, y, 2 * half, 1);
  }
}

/** @param {Brush} brush @param {Api.view.TravelView} travel @param {boolean} isNight */
export function drawLandscape(brush, { at, terrain, chart }, isNight) {
  const [hue, saturation, skyline, growth, count] = LANDS[terrain] ?? LANDS.clear;
  const shade = (/** @type {number} */ light) => `hsl(${hue} ${saturation}% ${(34 + light) * (isNight ? 0.45 : 1)}%)`;
  const place = Number(at);
  const here = chart.hexes.find((hex) => hex.at === at);
  drawSky(brush, isNight, HORIZON);
  drawSkyline(brush, skyline, place, shade);
  for (let y = HORIZON; y < HEIGHT; y += 4) block(brush, shade(3 - (y - HORIZON) / 12), 0, y, WIDTH, 4);
  const breadth = here?.road ? 60 : here?.river ? 48 : here?.trail ? 22 : 0;
  const [wet, dry] = isNight ? ["#1b2a45", "#3a3028"] : ["#47709a", "#8a7455"];
  if (breadth) drawWay(brush, here?.river && !here.road ? wet : dry, breadth);
  for (let index = 0; index < count; index++) {
    const near = (index / count) ** 2;
    const x = Math.floor(noise(index, place) * WIDTH);
    if (breadth && Math.abs(x - WIDTH / 2) < 12 + (breadth + 30) * near) continue;
    GROWTHS[growth](brush, x, Math.floor(HORIZON + 2 + near * (HEIGHT - HORIZON)), Math.floor(16 + 84 * near), shade);
  }
}

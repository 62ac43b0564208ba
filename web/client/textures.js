// Stone and wood, painted when the page loads.

import { blankCanvas } from "./dom.js";

export const TEXELS = 64;

/** The same number from 0 to 1 for the same place, so that nothing shimmers. @param {number} x @param {number} y */
export function noise(x, y) {
  const wave = Math.sin(x * 127.1 + y * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** @param {CanvasRenderingContext2D} brush @param {string} colour @param {[number, number, number, number]} box */
export function block(brush, colour, ...box) {
  brush.fillStyle = colour;
  brush.fillRect(...box);
}

/** @param {CanvasRenderingContext2D} brush @param {number} width @param {number} height @param {number} light */
function layStones(brush, width, height, light) {
  block(brush, "#221d1a", 0, 0, TEXELS, TEXELS);
  for (let y = 0; y < TEXELS; y += height) {
    for (let x = (y / height) % 2 ? -width / 2 : 0; x < TEXELS; x += width) {
      const grain = noise((x + TEXELS) % TEXELS, y + light);
      block(brush, `hsl(${26 + grain * 16} 11% ${light + grain * 13}%)`, x, y, width - 1, height - 1);
      block(brush, "#ffffff1c", x, y, width - 1, 1);
      block(brush, "#00000030", x, y + height - 2, width - 1, 1);
    }
  }
}

/** @param {CanvasRenderingContext2D} brush @param {boolean} open */
function hangDoor(brush, open) {
  layStones(brush, 16, 8, 40);
  brush.fillStyle = "#9a9080";
  brush.fill(new Path2D("M11 64V27a21 19 0 0 1 42 0V64Z"));
  brush.save();
  brush.clip(new Path2D("M15 64V27a17 15 0 0 1 34 0V64Z"));
  if (open) {
    brush.clearRect(0, 0, TEXELS, TEXELS);
  } else {
    block(brush, "#24140a", 0, 0, TEXELS, TEXELS);
    for (let x = 15; x < 49; x += 7) block(brush, `hsl(25 52% ${25 + noise(x, 1) * 8}%)`, x, 0, 6, TEXELS);
    for (const y of [25, 52]) {
      block(brush, "#2b2b30", 0, y, TEXELS, 3);
      for (let x = 18; x < 49; x += 7) block(brush, "#8d8d96", x, y + 1, 1, 1);
    }
    block(brush, "#d9a441", 42, 38, 4, 5);
    block(brush, "#24140a", 43, 39, 2, 3);
  }
  brush.restore();
}

/** @param {(brush: CanvasRenderingContext2D) => void} paint */
function texture(paint) {
  const brush = blankCanvas(TEXELS, TEXELS);
  paint(brush);
  return brush
    .getImageData(0, 0, TEXELS, TEXELS)
    .data.map((value, index) => (index % 4 === 3 ? value : value * (0.9 + noise(index >> 2, 7) * 0.2)));
}

export const TEXTURES = {
  wall: texture((brush) => layStones(brush, 16, 8, 40)),
  floor: texture((brush) => layStones(brush, 16, 16, 27)),
  ceiling: texture((brush) => layStones(brush, 32, 16, 17)),
  door: texture((brush) => hangDoor(brush, false)),
  arch: texture((brush) => hangDoor(brush, true)),
};

// A street at dusk.

import { HEIGHT, WIDTH } from "./corridor.js";
import { block, noise } from "./textures.js";

const STREET = 196;

/** @param {CanvasRenderingContext2D} brush */
function drawSky(brush) {
  const sky = brush.createLinearGradient(0, 0, 0, STREET);
  for (const [index, colour] of ["#0e1230", "#2b2750", "#7a4458", "#e08a4c"].entries())
    sky.addColorStop(index / 3, colour);
  brush.fillStyle = sky;
  brush.fillRect(0, 0, WIDTH, HEIGHT);
  for (let star = 0; star < 70; star++) {
    block(brush, "#fff9", Math.floor(noise(star, 1) * WIDTH), Math.floor(noise(star, 2) * 95), 1, 1);
  }
  brush.fillStyle = "#f3e7c2";
  brush.fill(new Path2D("M300 44a14 14 0 1 0 13 21a12 12 0 0 1 -13 -21"));
  for (let x = 0; x < WIDTH; x++) {
    block(brush, "#33243f", x, Math.floor(140 + 12 * Math.sin(x / 47) + 5 * Math.sin(x / 17)), 1, HEIGHT);
  }
}

/** @param {CanvasRenderingContext2D} brush @param {number} x @param {number} width */
function drawHouse(brush, x, width) {
  const eaves = STREET - 44 - Math.floor(noise(x, 3) * 2.5) * 16;
  block(brush, "#1b1420", x + 8, eaves - 26, 6, 24);
  block(brush, `hsl(25 16% ${21 + noise(x, 4) * 9}%)`, x, eaves, width, STREET - eaves);
  for (let row = 0; row < 26; row++) {
    const inset = Math.floor((row * (width + 6)) / 54) - 3;
    block(brush, row % 4 ? "#2c1c22" : "#1b1420", x + inset, eaves - row, width - 2 * inset, 1);
  }
  for (const post of [0, width - 2]) block(brush, "#1d130f", x + post, eaves, 2, STREET - eaves);
  for (let y = STREET - 24; y > eaves + 12; y -= 16) {
    block(brush, "#1d130f", x, y, width, 2);
    for (let pane = x + 8; pane < x + width - 10; pane += 15) {
      block(brush, noise(pane, y) > 0.4 ? "#ffc45e" : "#15121c", pane, y - 11, 7, 8);
      block(brush, "#1d130f", pane + 3, y - 11, 1, 8);
    }
  }
  block(brush, "#1d130f", x + 10, STREET - 18, 11, 18);
  block(brush, "#ffb347", x + width - 21, STREET - 17, 12, 8);
}

/** @param {CanvasRenderingContext2D} brush */
export function drawTown(brush) {
  drawSky(brush);
  for (const [x, width] of [
    [-8, 56],
    [50, 52],
    [106, 66],
    [228, 54],
    [284, 66],
    [354, 54],
  ])
    drawHouse(brush, x, width);
  block(brush, "#17121a", 0, STREET, WIDTH, HEIGHT);
  for (let row = 0, y = STREET + 1; y < HEIGHT; y += 3 + row++) {
    for (let x = -(row % 2) * 5; x < WIDTH; x += 8 + 2 * row) {
      const glow = 1 - Math.abs(x - WIDTH / 2) / WIDTH;
      block(brush, `hsl(20 ${20 * glow}% ${(14 + noise(x, y) * 9) * glow + 4}%)`, x, y, 7 + 2 * row, 2 + row);
    }
  }
}

// A street, by day or by night.

import { HEIGHT, WIDTH } from "./corridor.js";
import { block, noise } from "./textures.js";

const STREET = 196;

const NIGHT = { sky: ["#0e1230", "#2b2750", "#7a4458", "#e08a4c"], hills: "#33243f", light: 0, pane: "#ffc45e" };
const DAY = { sky: ["#2f4f78", "#50759c", "#93a9b4", "#e3d3a6"], hills: "#4d6650", light: 20, pane: "#3b4a5c" };

/** @param {CanvasRenderingContext2D} brush */
function drawStars(brush) {
  for (let star = 0; star < 70; star++) {
    block(brush, "#fff9", Math.floor(noise(star, 1) * WIDTH), Math.floor(noise(star, 2) * 95), 1, 1);
  }
  brush.fillStyle = "#f3e7c2";
  brush.fill(new Path2D("M300 44a14 14 0 1 0 13 21a12 12 0 0 1 -13 -21"));
}

/** @param {CanvasRenderingContext2D} brush @param {boolean} isNight @param {number} horizon */
export function drawSky(brush, isNight, horizon) {
  const hour = isNight ? NIGHT : DAY;
  const sky = brush.createLinearGradient(0, 0, 0, horizon);
  for (const [index, colour] of hour.sky.entries()) sky.addColorStop(index / 3, colour);
  brush.fillStyle = sky;
  brush.fillRect(0, 0, WIDTH, HEIGHT);
  if (isNight) drawStars(brush);
}

/** @param {CanvasRenderingContext2D} brush @param {number} x @param {number} width @param {typeof DAY} hour */
function drawHouse(brush, x, width, hour) {
  const eaves = STREET - 44 - Math.floor(noise(x, 3) * 2.5) * 16;
  block(brush, "#1b1420", x + 8, eaves - 26, 6, 24);
  block(brush, `hsl(25 16% ${21 + 1.5 * hour.light + noise(x, 4) * 9}%)`, x, eaves, width, STREET - eaves);
  for (let row = 0; row < 26; row++) {
    const inset = Math.floor((row * (width + 6)) / 54) - 3;
    block(brush, row % 4 ? "#2c1c22" : "#1b1420", x + inset, eaves - row, width - 2 * inset, 1);
  }
  for (const post of [0, width - 2]) block(brush, "#1d130f", x + post, eaves, 2, STREET - eaves);
  for (let y = STREET - 24; y > eaves + 12; y -= 16) {
    block(brush, "#1d130f", x, y, width, 2);
    for (let pane = x + 8; pane < x + width - 10; pane += 15) {
      block(brush, noise(pane, y) > 0.4 ? hour.pane : "#15121c", pane, y - 11, 7, 8);
      block(brush, "#1d130f", pane + 3, y - 11, 1, 8);
    }
  }
  block(brush, "#1d130f", x + 10, STREET - 18, 11, 18);
  block(brush, hour.pane, x + width - 21, STREET - 17, 12, 8);
}

/** @param {CanvasRenderingContext2D} brush @param {boolean} isNight */
export function drawTown(brush, isNight) {
  const hour = isNight ? NIGHT : DAY;
  drawSky(brush, isNight, STREET);
  for (let x = 0; x < WIDTH; x++) {
    block(brush, hour.hills, x, Math.floor(140 + 12 * Math.sin(x / 47) + 5 * Math.sin(x / 17)), 1, HEIGHT);
  }
  for (const [x, width] of [
    [-8, 56],
    [50, 52],
    [106, 66],
    [228, 54],
    [284, 66],
    [354, 54],
  ])
    drawHouse(brush, x, width, hour);
  block(brush, "#17121a", 0, STREET, WIDTH, HEIGHT);
  for (let row = 0, y = STREET + 1; y < HEIGHT; y += 3 + row++) {
    for (let x = -(row % 2) * 5; x < WIDTH; x += 8 + 2 * row) {
      const glow = 1 - Math.abs(x - WIDTH / 2) / WIDTH;
      block(
        brush,
        `hsl(20 ${20 * glow}% ${(14 + hour.light + noise(x, y) * 9) * glow + 4}%)`,
        x,
        y,
        7 + 2 * row,
        2 + row,
      );
    }
  }
}

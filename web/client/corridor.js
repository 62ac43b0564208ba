// The first-person view, cast ray by ray through the party's own map. What is not on the map is dark.

import { brushOf } from "./dom.js";
import { edgeOf } from "./grid.js";
import { TEXELS, TEXTURES } from "./textures.js";

/** In cells, and radians clockwise from north. @typedef {{x: number, y: number, angle: number, lit: boolean}} Eye */
/** @typedef {{distance: number, along: number, texture?: ImageDataArray, shade: number}} Hit */
/** @typedef {Api.view.MapView["edges"]} Edges */

export const WIDTH = 400;
export const HEIGHT = 250;
const FOCUS = 190;
const SIGHT = 8;

/** @param {Eye} eye @param {number} distance */
export function brightness(eye, distance) {
  return eye.lit ? 1.45 / (1 + 0.42 * distance * distance) : 0.62 / (1 + 0.6 * distance * distance);
}

/** Each archway that a ray passes through, and then whatever stops it. @param {Edges} edges @param {Eye} eye @param {number} dx @param {number} dy */
function cast(edges, eye, dx, dy) {
  /** @type {Hit[]} */
  const hits = [];
  let [x, y] = [Math.floor(eye.x), Math.floor(eye.y)];
  for (;;) {
    const toX = Math.abs((x + (dx > 0 ? 1 : 0) - eye.x) / dx);
    const toY = Math.abs((y + (dy > 0 ? 1 : 0) - eye.y) / dy);
    const sideways = toX < toY;
    const distance = Math.max(0.01, sideways ? toX : toY);
    const edge = edgeOf(edges, x, y, sideways ? (dx > 0 ? "east" : "west") : dy > 0 ? "south" : "north");
    if (!edge || !(distance < SIGHT)) return [...hits, { distance, along: 0, shade: 0 }];
    if (edge.kind !== "open") {
      const texture = edge.kind === "wall" ? TEXTURES.wall : edge.door_open ? TEXTURES.arch : TEXTURES.door;
      hits.push({
        distance,
        along: sideways ? eye.y + dy * distance : eye.x + dx * distance,
        texture,
        shade: sideways ? 0.82 : 1,
      });
      if (!edge.door_open) return hits;
    }
    if (sideways) x += Math.sign(dx);
    else y += Math.sign(dy);
  }
}

/** @param {number} value */
const texel = (value) => Math.floor(value * TEXELS) & (TEXELS - 1);

/** Returns how far the eye sees in this column. @param {Uint8ClampedArray} pixels @param {Edges} edges @param {Eye} eye @param {number} column */
function drawColumn(pixels, edges, eye, column) {
  const lean = (column + 0.5 - WIDTH / 2) / FOCUS;
  const dx = Math.sin(eye.angle) + lean * Math.cos(eye.angle);
  const dy = lean * Math.sin(eye.angle) - Math.cos(eye.angle);
  const hits = cast(edges, eye, dx, dy);
  const slant = Math.hypot(1, lean);
  const [red, green, blue] = eye.lit ? [1.12, 0.92, 0.66] : [0.7, 0.85, 1.2];
  const last = hits[hits.length - 1];
  for (let row = 0; row < HEIGHT; row++) {
    const drop = (row + 0.5 - HEIGHT / 2) / FOCUS;
    let distance = 0.5 / Math.abs(drop);
    let texture = drop > 0 ? TEXTURES.floor : TEXTURES.ceiling;
    let from = 4 * (texel(eye.y + dy * distance) * TEXELS + texel(eye.x + dx * distance));
    // The floor fades out where the map does.
    let shade = last.texture ? 1 : Math.min(1, Math.max(0, (last.distance - distance) * 2));
    for (const hit of hits) {
      if (hit.distance > distance || !hit.texture) break;
      const at = 4 * (texel(0.5 + drop * hit.distance) * TEXELS + texel(hit.along));
      if (hit.texture[at + 3] < 128) continue;
      distance = hit.distance;
      texture = hit.texture;
      shade = hit.shade;
      from = at;
      break;
    }
    const light = shade * brightness(eye, distance * slant);
    const to = 4 * (row * WIDTH + column);
    pixels[to] = texture[from] * light * red;
    pixels[to + 1] = texture[from + 1] * light * green;
    pixels[to + 2] = texture[from + 2] * light * blue;
    pixels[to + 3] = 255;
  }
  return (
    hits.find((hit) => hit.texture !== TEXTURES.arch || hit.texture[4 * (40 * TEXELS + texel(hit.along)) + 3]) ?? last
  ).distance;
}

/** Returns the depth of each column. @param {CanvasRenderingContext2D} brush @param {Edges} edges @param {Eye} eye */
export function drawCorridor(brush, edges, eye) {
  const image = brush.createImageData(WIDTH, HEIGHT);
  const depths = Array.from({ length: WIDTH }, (_, column) => drawColumn(image.data, edges, eye, column));
  brush.putImageData(image, 0, 0);
  return depths;
}

/**
 * Stands a picture on the floor, so far ahead of the eye and to its right, behind any wall that is nearer.
 * @param {CanvasRenderingContext2D} brush @param {HTMLCanvasElement} picture
 * @param {{ahead: number, right: number, width: number, light: number}} place @param {number[]} depths
 */
export function stand(brush, picture, { ahead, right, width, light }, depths = []) {
  const scale = FOCUS / ahead;
  const [wide, tall] = [width * scale, (width * scale * picture.height) / picture.width];
  const [left, foot] = [WIDTH / 2 + right * scale - wide / 2, HEIGHT / 2 + scale / 2];
  const inSight = new Path2D();
  for (let column = Math.max(0, Math.floor(left)); column < Math.min(WIDTH, left + wide); column++) {
    if (!(depths[column] < ahead)) inSight.rect(column, 0, 1, HEIGHT);
  }
  brush.save();
  brush.clip(inSight);
  brush.fillStyle = "#0007";
  brush.beginPath();
  brush.ellipse(left + wide / 2, foot, wide / 2, wide / 12, 0, 0, 2 * Math.PI);
  brush.fill();
  Object.assign(brush, { imageSmoothingEnabled: false, filter: `brightness(${Math.min(1, light)})` });
  brush.drawImage(picture, Math.round(left), Math.round(foot - tall), Math.round(wide), Math.round(tall));
  brush.restore();
}

/** A passage for the title page. @param {HTMLElement} canvas */
export function drawBanner(canvas) {
  /** @type {Edges} */
  const edges = { "0,0:north": { kind: "door" } };
  for (let y = 0; y < 3; y++) {
    edges[`0,${y}:west`] = edges[`1,${y}:west`] = { kind: "wall" };
    edges[`0,${y + 1}:north`] = { kind: "open" };
  }
  drawCorridor(brushOf(canvas), edges, { x: 0.5, y: 2.1, angle: 0, lit: true });
}

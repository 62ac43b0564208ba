// What the party sees: the town, the open country or the corridor, with whatever stands in it.

import { brightness, drawCorridor, HEIGHT, stand, WIDTH } from "./corridor.js";
import { brushOf, byId } from "./dom.js";
import { DIRECTIONS, landmarks, mapOf } from "./grid.js";
import { drawLandscape } from "./landscape.js";
import { monsterSprite, sprite } from "./sprites.js";
import { block } from "./textures.js";
import { drawTown } from "./town.js";

/** @typedef {import("./corridor.js").Eye} Eye */

const STEP_MILLISECONDS = 160;
// From the back of its cell the party can see that cell's own walls and floor.
const STOOD_BACK = 0.42;
const MOST_DRAWN = 10;
const IN_A_RANK = 5;

const brush = brushOf(byId("scene"));
/** @type {Eye | undefined} */
let shown;
let frame = 0;

/** @param {Api.view.MapView} map @param {Eye} eye @param {number[]} depths */
function drawLandmarks(map, eye, depths) {
  const [sin, cos] = [Math.sin(eye.angle), Math.cos(eye.angle)];
  const placed = landmarks(map).map(({ cell, picture }) => {
    const [dx, dy] = [cell[0] + 0.5 - eye.x, cell[1] + 0.5 - eye.y];
    const underfoot = Math.hypot(dx, dy) < 0.9;
    return {
      picture,
      underfoot,
      ahead: underfoot ? 0.88 : dx * sin - dy * cos,
      right: underfoot ? -0.34 : dx * cos + dy * sin,
    };
  });
  for (const { picture, underfoot, ahead, right } of placed.sort((a, b) => b.ahead - a.ahead)) {
    const width = picture === "stairs_up" ? 0.61 : underfoot ? 0.28 : 0.45;
    if (ahead > 0.5) stand(brush, sprite(picture), { ahead, right, width, light: brightness(eye, ahead) }, depths);
  }
}

/** @param {Api.view.EncounterView} encounter */
function drawFoes(encounter) {
  const foes = encounter.groups
    .filter(({ gone }) => !gone)
    .flatMap((group) => group.members.map((foe) => ({ foe, group })));
  const drawn = foes.slice(0, MOST_DRAWN);
  for (const [index, { foe, group }] of [...drawn.entries()].reverse()) {
    const rank = Math.floor(index / IN_A_RANK);
    const abreast = Math.min(IN_A_RANK, drawn.length - rank * IN_A_RANK);
    const far = Math.min(group.distance_feet / (encounter.in_yards ? 270 : 90), 1);
    const ahead = 1.15 + far + rank * 0.3 + (index % 2) * 0.1;
    const right = ((index % IN_A_RANK) - (abreast - 1) / 2) * 0.42;
    stand(brush, monsterSprite(group.family, foe), { ahead, right, width: 0.6, light: 1.5 / ahead });
  }
}

/** @param {Api.view} view @param {Api.view.MapView} map @param {Eye} centre */
function drawBelow(view, map, centre) {
  const eye = {
    ...centre,
    x: centre.x - STOOD_BACK * Math.sin(centre.angle),
    y: centre.y + STOOD_BACK * Math.cos(centre.angle),
  };
  const depths = drawCorridor(brush, map.edges, eye);
  if (view.encounter) {
    block(brush, "#0006", 0, 0, WIDTH, HEIGHT);
    drawFoes(view.encounter);
  } else {
    drawLandmarks(map, eye, depths);
  }
  if (view.mode === "game_over") block(brush, "#400a", 0, 0, WIDTH, HEIGHT);
}

/** @param {Api.view} view @param {Api.view.TravelView} travel */
function drawOutdoors(view, travel) {
  drawLandscape(brush, travel, view.period === "night");
  if (view.encounter) drawFoes(view.encounter);
  if (view.mode === "game_over") block(brush, "#400a", 0, 0, WIDTH, HEIGHT);
}

/** Glides there if it is a step or a turn away. @param {Api.view} view */
export function drawScene(view) {
  cancelAnimationFrame(frame);
  const map = mapOf(view);
  const { position, facing } = view.location;
  if (!map || !position || !facing) {
    shown = undefined;
    if (view.travel && view.location.kind === "wilderness") drawOutdoors(view, view.travel);
    else drawTown(brush, view.period === "night");
    return;
  }
  const to = {
    x: position[0] + 0.5,
    y: position[1] + 0.5,
    angle: (DIRECTIONS.indexOf(facing) * Math.PI) / 2,
    lit: view.supplies.lit,
  };
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const from = shown && !still && Math.hypot(shown.x - to.x, shown.y - to.y) < 1.1 ? shown : to;
  const turn = Math.atan2(Math.sin(to.angle - from.angle), Math.cos(to.angle - from.angle));
  const start = performance.now();
  const glide = () => {
    const left = from === to ? 0 : Math.max(0, 1 - (performance.now() - start) / STEP_MILLISECONDS);
    shown = {
      ...to,
      x: to.x + (from.x - to.x) * left,
      y: to.y + (from.y - to.y) * left,
      angle: to.angle - turn * left,
    };
    drawBelow(view, map, shown);
    if (left > 0) frame = requestAnimationFrame(glide);
  };
  glide();
}

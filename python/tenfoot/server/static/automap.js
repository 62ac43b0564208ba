// The party's map, on squared paper.

import { brushOf, element, showDialog } from "./dom.js";
import { DIRECTIONS, landmarks, mapOf } from "./grid.js";

const MARKS = { up: "▲", down: "▼", chest: "$", sign: "?" };

/** @param {CanvasRenderingContext2D} brush @param {Api.view.MapView} map */
function drawEdges(brush, map) {
  for (const [key, edge] of Object.entries(map.edges)) {
    if (edge.kind === "open") continue;
    const [x, y, side] = key.split(/[,:]/);
    brush.save();
    brush.translate(Number(x), Number(y));
    if (side === "west") brush.rotate(Math.PI / 2);
    brush.fillStyle = "#d9c9a3";
    brush.fillRect(-0.04, -0.04, 1.08, 0.08);
    if (edge.kind === "door") {
      brush.fillStyle = edge.door_open ? "#3b3023" : "#c9803a";
      brush.fillRect(0.25, -0.11, 0.5, 0.22);
      brush.strokeRect(0.25, -0.11, 0.5, 0.22);
    }
    brush.restore();
  }
}

/** @param {CanvasRenderingContext2D} brush @param {Api.view.MapView} map */
function drawLevel(brush, map) {
  for (const [index, [x, y]] of map.cells.entries()) {
    brush.fillStyle = index < map.cells_stood_on ? "#4a3c2a" : "#2c251d";
    brush.fillRect(x + 0.02, y + 0.02, 0.96, 0.96);
  }
  Object.assign(brush, {
    strokeStyle: "#c9803a",
    lineWidth: 0.04,
    font: "10px serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  drawEdges(brush, map);
  brush.save();
  brush.scale(1 / 20, 1 / 20);
  brush.fillStyle = "#9fc4d6";
  for (const { cell, kind } of landmarks(map)) brush.fillText(MARKS[kind], cell[0] * 20 + 10, cell[1] * 20 + 11);
  brush.restore();
}

/** Centres on the party, unless the whole level is wanted. @param {HTMLElement} canvas @param {Api.view} view */
export function drawMap(canvas, view, whole = false) {
  const brush = brushOf(canvas);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  brush.scale(devicePixelRatio, devicePixelRatio);
  brush.translate(width / 2, height / 2);
  const map = mapOf(view);
  const { position, facing } = view.location;
  if (!map || !position || !facing) return;
  const [across, down] = [0, 1].map((axis) => {
    if (!whole) return { middle: position[axis] + 0.5, span: height > 100 ? 8 : 5 };
    const least = map.cells.reduce((found, cell) => Math.min(found, cell[axis]), Infinity);
    const most = map.cells.reduce((found, cell) => Math.max(found, cell[axis]), 0);
    return { middle: (least + most + 1) / 2, span: Math.max(8, most - least + 2) };
  });
  const size = Math.min(width / across.span, height / down.span);
  brush.scale(size, size);
  brush.translate(-across.middle, -down.middle);
  drawLevel(brush, map);
  brush.translate(position[0] + 0.5, position[1] + 0.5);
  brush.rotate((DIRECTIONS.indexOf(facing) * Math.PI) / 2);
  brush.fillStyle = "#ffc95e";
  brush.fill(new Path2D("M0 -.36L.28 .32L0 .16L-.28 .32Z"));
}

/** @param {Api.view} view */
export function showMap(view) {
  if (!view.room) return;
  const canvas = element("canvas", "chart");
  const title = `${view.room.dungeon_name}, level ${view.location.level_number}`;
  showDialog(title, canvas, element("p", "faint", "▲ way up · ▼ way down · $ treasure · ? worth a look"));
  drawMap(canvas, view, true);
}

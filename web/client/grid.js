// Directions, and reading the party's map.

/** @typedef {"north" | "east" | "south" | "west"} Direction */

/** Clockwise. @type {Direction[]} */
export const DIRECTIONS = ["north", "east", "south", "west"];

const AROUND = [0, 1].flatMap((dx) => [0, 1].map((dy) => [dx, dy]));

/** @type {Record<string, string>} */
const MARKS = {
  stairs_up: "A way up",
  stairs_down: "A way down",
  chest: "Treasure",
  pile: "Things on the floor",
  person: "Someone",
  writing: "Writing",
  lever: "A mechanism",
  oddity: "Worth a look",
  trap: "A trap",
};

/** The map of the level that the party is on. @param {Api.view} view */
export function mapOf({ explored, location }) {
  return explored.find((map) => map.dungeon_id === location.dungeon_id && map.level_number === location.level_number);
}

/**
 * An edge is listed once, as the north or west side of a cell.
 * @param {Api.view.MapView["edges"]} edges @param {number} x @param {number} y @param {Direction} side
 * @returns {Api.view.EdgeView | undefined}
 */
export function edgeOf(edges, x, y, side) {
  if (side === "east") return edges[`${x + 1},${y}:west`];
  return side === "south" ? edges[`${x},${y + 1}:north`] : edges[`${x},${y}:${side}`];
}

/**
 * Each area's name, and the middle of the floor around where the party came into it. A passage is not counted in.
 * @param {Api.view.MapView} map
 */
export function captions({ edges, areas = [] }) {
  /** @param {number} x @param {number} y @param {Direction} side */
  const isOpen = (x, y, side) => edgeOf(edges, x, y, side)?.kind === "open";
  /** Whether nothing parts the four cells around this corner. @param {number} x @param {number} y */
  const isClear = (x, y) =>
    isOpen(x, y, "north") && isOpen(x, y, "west") && isOpen(x - 1, y - 1, "east") && isOpen(x - 1, y - 1, "south");
  const floors = areas.map(({ name = "", cell }) => ({ name, cells: [cell] }));
  const owners = new Map(floors.map((floor) => [String(floor.cells[0]), floor]));
  for (const [key, floor] of owners) {
    const [x, y] = key.split(",").map(Number);
    const corners = AROUND.map(([dx, dy]) => [x + dx, y + dy]).filter(([cx, cy]) => isClear(cx, cy));
    for (const cell of corners.flatMap(([cx, cy]) => AROUND.map(([dx, dy]) => [cx - dx, cy - dy]))) {
      if (owners.has(String(cell))) continue;
      owners.set(String(cell), floor);
      floor.cells.push(cell);
    }
  }
  return floors.map(({ name, cells }) => ({
    name,
    middle: [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / cells.length),
  }));
}

/** What stands where, each with its picture and what a legend calls it. @param {Api.view.MapView} map */
export function landmarks({ entrance, ways = [], features = [], areas = [] }) {
  /** @param {number[]} cell @param {string} picture */
  const mark = (cell, picture, name = MARKS[picture] ?? picture) => ({ cell, picture, name });
  return [
    ...(entrance ? [mark(entrance, "stairs_up", "The way home")] : []),
    ...ways
      .filter(({ side }) => !side)
      .map(({ cell, kind }) => mark(cell, kind === "stairs_up" ? kind : "stairs_down")),
    ...features.map(({ cell, figure = "oddity" }) => mark(cell, figure)),
    ...areas.filter(({ trap_found }) => trap_found).map(({ cell }) => mark(cell, "trap")),
    ...areas.filter(({ monsters }) => monsters).map(({ cell, monsters }) => mark(cell, "lair", `Lair: ${monsters}`)),
  ];
}

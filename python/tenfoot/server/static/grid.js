// Directions, and reading the party's map.

/** @typedef {"north" | "east" | "south" | "west"} Direction */

/** Clockwise. @type {Direction[]} */
export const DIRECTIONS = ["north", "east", "south", "west"];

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

/** What stands where, each with its picture and what a legend calls it. @param {Api.view.MapView} map */
export function landmarks({ entrance, ways = [], features = [], areas = [] }) {
  /** @param {number[]} cell @param {string} picture */
  const mark = (cell, picture, name = MARKS[picture] ?? picture) => ({ cell, picture, name });
  return [
    ...(entrance ? [mark(entrance, "stairs_up", "The way home")] : []),
    ...ways
      .filter(({ side }) => !side)
      .map(({ cell, kind }) => mark(cell, kind === "stairs_up" ? kind : "stairs_down")),
    ...features.map(({ cell, figure }) => mark(cell, figure)),
    ...areas.filter(({ trap_found }) => trap_found).map(({ cell }) => mark(cell, "trap")),
    ...areas.filter(({ monsters }) => monsters).map(({ cell, monsters }) => mark(cell, "lair", `Lair: ${monsters}`)),
  ];
}

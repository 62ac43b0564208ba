// Directions, and reading the party's map.

/** @typedef {"north" | "east" | "south" | "west"} Direction */

/** Clockwise. @type {Direction[]} */
export const DIRECTIONS = ["north", "east", "south", "west"];
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** @param {Direction} facing @param {number} quarters */
export function turned(facing, quarters) {
  return DIRECTIONS[(DIRECTIONS.indexOf(facing) + quarters) % 4];
}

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

/** What stands where. @param {Api.view.MapView} map */
export function landmarks(map) {
  const ways = (map.ways ?? []).filter(({ side }) => !side);
  return [
    ...(map.entrance ? [{ cell: map.entrance, kind: /** @type {const} */ ("up") }] : []),
    ...ways.map(({ cell, kind }) => ({
      cell,
      kind: /** @type {"up" | "down"} */ (kind === "stairs_up" ? "up" : "down"),
    })),
    ...(map.features ?? []).map(({ cell, kind }) => ({
      cell,
      kind: /** @type {"chest" | "sign"} */ (kind === "treasure_cache" ? "chest" : "sign"),
    })),
  ];
}

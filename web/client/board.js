// A battle's grid, drawn from the view. One unit is one square.

import { shape } from "./dom.js";
import { icon } from "./sprites.js";

/** @typedef {Api.view.BoardView} Board */
/** @typedef {Api.view.FigureView} Figure */

const FACINGS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
/** @type {Record<string, string>} */
const GROUND = { ".": "floor", ":": "dark", "#": "barrier", "%": "web", "^": "fire" };

/** Squares, as one path. @param {string} className @param {readonly number[][]} squares */
export function patch(className, squares) {
  return shape("path", { class: className, d: squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("") });
}

/** @param {string} className @param {string[]} edges Each is X,Y:north or X,Y:west. */
function lines(className, edges) {
  const d = edges.map((edge) => `M${edge.split(":")[0]}${edge.endsWith("north") ? "h1" : "v1"}`).join("");
  return shape("path", { class: `edge ${className}`, d });
}

/** @param {Board} board */
function ground({ origin: [left, top], rows }) {
  const squares = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, at: [left + x, top + y] })));
  const kinds = Map.groupBy(
    squares.filter(({ sign }) => sign !== " "),
    ({ sign }) => GROUND[sign] ?? "cover",
  );
  return [...kinds].map(([kind, alike]) =>
    patch(
      `ground ${kind}`,
      alike.map(({ at }) => at),
    ),
  );
}

/** Its picture, its name, and how hurt it is. @param {Api.view} view @param {string} id */
export function looksOf({ party, allies = [], encounter }, id) {
  const member = party.find((one) => one.id === id);
  if (member) {
    const wounds =
      2 * member.current_hp <= member.max_hp ? "badly_hurt" : member.current_hp < member.max_hp ? "hurt" : undefined;
    return { picture: member.class_id, name: member.name, wounds };
  }
  const ally = allies.find((one) => one.id === id);
  if (ally) return { picture: ally.family ?? ally.class_id ?? "", name: ally.name, wounds: ally.wounds };
  const group = encounter?.groups.find(({ members }) => members.some((one) => one.id === id));
  const foe = group?.members.find((one) => one.id === id);
  return { picture: group?.family ?? "", name: foe?.name ?? "A body", wounds: foe?.wounds };
}

/** @param {Api.view} view @param {Figure} figure @param {boolean} acting */
function token(view, { id, side, mark, square: [x, y], size, facing, fallen, helpless }, acting) {
  const transform = `translate(${x} ${y}) scale(${size})`;
  if (fallen) return shape("path", { class: `fallen ${side}`, transform, d: "M.3 .3l.4 .4m0 -.4l-.4 .4" });
  const { picture, wounds } = looksOf(view, id);
  const states = [side, wounds, helpless && "helpless", acting && "acting"].filter(Boolean);
  return shape(
    "g",
    { class: `figure ${states.join(" ")}`, transform, "data-id": id },
    shape("path", {
      class: "facing",
      d: "M.5 -.04l.17 .2h-.34z",
      transform: `rotate(${45 * FACINGS.indexOf(facing)} .5 .5)`,
    }),
    shape("circle", { cx: 0.5, cy: 0.5, r: 0.41 }),
    icon(picture, { x: 0.2, y: 0.15, width: 0.6, height: 0.6 }),
    shape("text", { transform: "translate(.98 .97) scale(.025)" }, mark),
  );
}

/**
 * With a margin of one square, where the ways out lead. `under` goes between the ground and the figures.
 * @param {Api.view} view @param {Board} board @param {string | undefined} acting @param {Element[]} under
 */
export function boardPicture(view, board, acting, under) {
  const { origin, rows, walls, doors, exits, figures } = board;
  const [width, height] = [(rows[0]?.length ?? 0) + 2, rows.length + 2];
  const edgesOf = (/** @type {boolean} */ open) => doors.filter((door) => door.open === open).map(({ edge }) => edge);
  const standing = figures.filter(({ borne }) => !borne).sort((a, b) => Number(!a.fallen) - Number(!b.fallen));
  const picture = /** @type {SVGSVGElement} */ (
    shape(
      "svg",
      { viewBox: `${origin[0] - 1} ${origin[1] - 1} ${width} ${height}`, "aria-hidden": "true" },
      ...ground(board),
      ...under,
      lines("exit", exits),
      lines("wall", walls),
      lines("door", edgesOf(false)),
      lines("door open", edgesOf(true)),
      ...standing.map((figure) => token(view, figure, figure.id === acting)),
    )
  );
  picture.style.setProperty("--columns", String(width));
  picture.style.setProperty("--rows", String(height));
  return picture;
}

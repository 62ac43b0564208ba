// The region and the levels as they would be printed. A room or a hex leads to its text, and the one that the cursor is in is lit.

import { byId, shape } from "../client/dom.js";

/** @typedef {{label: string, name?: string, cell?: [number, number], line: number}} Area */
/** A sketch has only its lines and its map. @typedef {{dungeon_id?: string, number?: number, line: number, map: string, areas: Area[]}} Level */

export class Maps {
  /** @type {Level[]} */
  #levels = [];
  /** A hex map, whose areas are hexes. @type {Level | undefined} */
  #region;
  #line = 1;
  #goTo;

  /** @param {(line: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** @param {Level[]} levels @param {Level} [region] */
  show(levels, region) {
    this.#region = region;
    this.#levels = levels;
    this.draw(levels.map(({ map }) => map));
  }

  /** The same levels again. @param {string[]} pictures The engine's SVG, in which an author's text is only text. */
  draw(pictures) {
    const levels = this.#levels.map((level, index) => ({ ...level, map: pictures[index] }));
    const drawn = [...(this.#region ? [this.#region] : []), ...levels].map(({ map: picture, areas: listed }) => {
      const svg = document.adoptNode(new DOMParser().parseFromString(picture, "image/svg+xml").documentElement);
      svg.setAttribute("role", "group");
      const areas = new Map(listed.map((area) => [area.label, area]));
      for (const room of /** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll("[data-area]"))) {
        const area = areas.get(room.dataset.area ?? "");
        if (area) this.#link(room, area);
      }
      return svg;
    });
    byId("maps").replaceChildren(...drawn);
    this.light(this.#line);
  }

  /** @param {SVGElement} room @param {Area} area */
  #link(room, { label, name, line }) {
    room.append(shape("title", {}, name ? `${label}. ${name}` : label));
    room.setAttribute("role", "link");
    room.dataset.line = String(line);
    room.tabIndex = 0;
    room.addEventListener("click", () => this.#goTo(line));
    room.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#goTo(line);
    });
  }

  /** The area whose entry the cursor is in or below, on that level. */
  get here() {
    const above = (/** @type {{line: number}} */ { line }) => line <= this.#line;
    const last = (/** @type {{line: number}} */ a, /** @type {{line: number}} */ b) => b.line - a.line;
    const [level] = this.#levels.filter(above).sort(last);
    const [area] = level?.areas.filter(above).sort(last) ?? [];
    return area && { level, area };
  }

  /** @param {{dungeon_id: string, level_number: number}} level @param {string} label */
  cellOf({ dungeon_id, level_number }, label) {
    const level = this.#levels.find((one) => one.dungeon_id === dungeon_id && one.number === level_number);
    return level?.areas.find((area) => area.label === label)?.cell;
  }

  /** @param {number} line That of the cursor. */
  light(line) {
    this.#line = line;
    const lines = [this.here?.area, ...(this.#region?.areas ?? [])].map((area) => area?.line ?? 0);
    const lit = String(Math.max(...lines.filter((one) => one <= line)));
    for (const room of byId("maps").querySelectorAll("[data-area]")) {
      room.classList.toggle("lit", room.getAttribute("data-line") === lit);
    }
  }
}

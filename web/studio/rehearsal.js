// Playing the adventure beside its words. After an edit the same moves are played again, on the same dice.

import { button, byId, element } from "../client/dom.js";
import { freshId } from "../client/host.js";
import { randomSeed } from "../engine/engine.js";
import { Playthrough } from "../page/playthrough.js";
import { stagedPage } from "./parts.js";

/** @import { Catalog, Table } from "../client/host.js" */
/** What the frame plays. @typedef {{table: Table, catalog: Catalog, takesFocus: boolean}} Staged */
/** @typedef {{command?: unknown, errand?: unknown}} Move */
/** @typedef {{dungeon_id: string, level_number: number, label: string}} Room */
/** @typedef {{seed: string, room?: Room, moves: Move[]}} Script */

/** @param {Room} [room] @returns {Script} */
const freshScript = (room) => ({ seed: randomSeed(), room, moves: [] });

export class Rehearsal {
  #studio;
  #remark = element("span", "faint");
  /** @type {Playthrough | undefined} */
  #play;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;

  /** @param {import("./studio.js").Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    const back = () => this.#recast({ ...this.#script, moves: this.#script.moves.slice(0, this.#played - 1) });
    const tools = [
      button("Start over", () => this.#recast(freshScript())),
      button("Play from this room", () => this.#playFromCursor()),
      button("Back a move", () => this.#played > 0 && back()),
    ];
    this.#remark.role = "status";
    byId("play").append(element("div", "row", ...tools, this.#remark));
  }

  get #script() {
    const { record } = this.#studio.draft;
    record.rehearsal ??= freshScript();
    return /** @type {Script} */ (record.rehearsal);
  }

  get #played() {
    return this.#play?.revision ?? 0;
  }

  /** @param {Script} rehearsal */
  #recast(rehearsal) {
    this.#studio.draft.change({ rehearsal });
    this.show(true);
  }

  #playFromCursor() {
    const { level, area } = this.#studio.maps.here ?? {};
    if (!level || !area) this.#remark.textContent = "Put the cursor in an area's entry first.";
    else if (!level.dungeon_id || !level.number) this.#remark.textContent = "The words have a mistake to mend first.";
    else this.#recast(freshScript({ dungeon_id: level.dungeon_id, level_number: level.number, label: area.label }));
  }

  /** @param {import("../engine/engine.js").Game} game @param {Room} room */
  #place(game, { label, ...level }) {
    const position = this.#studio.maps.cellOf(level, label);
    if (!position) return undefined;
    const location = { kind: "dungeon", ...level, position, facing: "north" };
    const placed = game.request({ command_type: "place_party", location }, { referee: true });
    return [[...placed.news, ...game.run("light_up").news]];
  }

  show(takesFocus = false) {
    const adventure = this.#studio.adventure();
    if (!adventure) {
      this.#remark.textContent = "The words have a mistake, so this is the game as it last stood.";
      return;
    }
    const { seed, room, moves } = this.#script;
    const game = adventure.newGame({ seed });
    const play = new Playthrough(game, room && this.#place(game, room));
    const stop = moves.findIndex((move) => !play.play(move).outcome?.accepted);
    this.#remark.textContent =
      stop >= 0
        ? `Move ${stop + 1} of your ${moves.length} can no longer be made, so the game stops before it.`
        : moves.length > 0
          ? `Your ${moves.length === 1 ? "move was" : `${moves.length} moves were`} played again.`
          : "After an edit, your moves are played again.";

    /** @type {Staged} */
    const staged = { table: this.#tableOf(play), catalog: adventure.ask({ query: "names" }), takesFocus };
    const frame = Object.assign(element("iframe"), { title: "The game", srcdoc: stagedPage(), staged });
    this.#frame?.remove();
    this.#play?.game.free();
    [this.#frame, this.#play] = [frame, play];
    byId("play").append(frame);
  }

  /** @param {Playthrough} play @returns {Table} */
  #tableOf(play) {
    return {
      seat: { id: freshId() },
      screen: async (path, after) => play.screen(path, after),
      aim: async (path, aim) => play.aim(path, aim),
      send: async ({ command, errand }) => {
        const played = play.play({ command, errand });
        if (!played.outcome?.accepted) return played;
        // Those that could not be made again are kept until now, in case the edit is taken back.
        const moves = [...this.#script.moves.slice(0, play.revision - 1), { command, errand }];
        this.#studio.draft.change({ rehearsal: { ...this.#script, moves } });
        return played;
      },
      follow() {},
      shown() {},
      tools: () => [],
      leave: () => this.#recast(freshScript()),
    };
  }
}

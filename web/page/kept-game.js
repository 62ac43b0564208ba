// A game that is stored after each move. Any number of tabs may play it, and none can roll it back.

import { button } from "../client/dom.js";
import { freshId, leaveForTitle } from "../client/host.js";
import { download } from "./files.js";
import { Peril } from "./peril.js";
import { Playthrough } from "./playthrough.js";
import { gameRecord, putGame, UNSTORED, wholeGame } from "./store.js";

/** @import { Engine, Game } from "../engine/engine.js" */
/** @import { Order, Table } from "../client/host.js" */

const LOOK_SECONDS = 0.5;
/** @type {{refusal: Api.Cause}} */
const TOO_LATE = { refusal: { kind: "stale_revision", message: "" } };

/** @param {Engine} engine @param {string} id */
async function read(engine, id) {
  const { record, save, chapters } = await wholeGame(id);
  if (!record) throw new Error("That game is not in this browser. Download it where it was played, and drop it here.");
  const game = engine.loadGame(save, chapters.map(({ log }) => log).join(""));
  const pages = chapters.flatMap((chapter) => chapter.pages);
  return { record, play: new Playthrough(game, pages) };
}

/** @param {Engine} engine @param {string} id @returns {Promise<Api.party>} */
export async function veteransOf(engine, id) {
  return (await read(engine, id)).play.game.request({ query: "veterans" }, { referee: true });
}

/** @implements {Table} */
export class KeptGame {
  #peril = new Peril("This game", "Download it before you leave.");
  #engine;
  #edition;
  #play;
  /** What this tab last read or wrote. @type {import("./store.js").GameRecord | undefined} */
  #stored;
  leave = leaveForTitle;

  /** @param {Engine} engine @param {string} id @param {string} edition @param {Playthrough} play */
  constructor(engine, id, edition, play) {
    this.seat = { id };
    this.#engine = engine;
    this.#edition = edition;
    this.#play = play;
  }

  /** @param {Engine} engine @param {Game} game @param {string} edition */
  static async begin(engine, game, edition) {
    const kept = new KeptGame(engine, freshId(), edition, new Playthrough(game));
    await kept.#store();
    return kept;
  }

  /** @param {Engine} engine @param {string} id */
  static async resume(engine, id) {
    const { record, play } = await read(engine, id);
    const kept = new KeptGame(engine, id, record.edition, play);
    kept.#stored = record;
    return kept;
  }

  /** @param {string[]} path @param {number} [after] */
  async screen(path, after) {
    await this.#catchUp();
    return this.#play.screen(path, after);
  }

  /** @type {Table["aim"]} */
  aim = async (path, aim) => this.#play.aim(path, aim);

  /** @param {Order} order */
  async send(order) {
    await this.#catchUp();
    const { revision } = this.#play;
    if (order.request_id === this.#stored?.request_id) {
      return { outcome: { accepted: true, revision, rejections: [], events: [], news: [] } };
    }
    if (order.revision !== revision) return TOO_LATE;
    const wasStored = this.#stored?.revision === revision;
    const played = this.#play.play(order);
    if (!played.outcome?.accepted || (await this.#store(order.request_id)) || !wasStored) return played;
    await this.#reread();
    return TOO_LATE;
  }

  /** Pages that are opened from a disk cannot signal to each other. @type {Table["follow"]} */
  follow = async (_lastSeen, catchUp) => {
    for (;;) {
      await new Promise((resume) => setTimeout(resume, LOOK_SECONDS * 1000));
      if (!document.hidden) await catchUp((await gameRecord(this.seat.id).catch(() => {}))?.revision ?? 0);
    }
  };

  shown() {}

  /** @param {Api.Screen} screen */
  tools({ view }) {
    return [button("Download", () => download(`${view.adventure_name}.json`, this.#play.game.save()))];
  }

  async #catchUp() {
    const now = await gameRecord(this.seat.id).catch(() => this.#stored);
    if (now?.revision === this.#stored?.revision) return;
    if (now && this.#stored?.revision === this.#play.revision) return this.#reread();
    // It was deleted elsewhere; or both tabs have moves that the other lacks, and so it is now two games.
    if (now) this.seat.id = freshId();
    history.replaceState(null, "", `#game=${this.seat.id}`);
    this.#stored = undefined;
  }

  async #reread() {
    const { record, play } = await read(this.#engine, this.seat.id);
    this.#play.game.free();
    [this.#stored, this.#play] = [record, play];
  }

  /** False if another tab wrote first. If the browser refuses, the next write makes up for it. @param {string} [request_id] */
  async #store(request_id) {
    const { game, revision, pages } = this.#play;
    const basis = this.#stored?.revision ?? UNSTORED;
    const { save, log, logged } = game.request(
      { query: "instalment", before: this.#stored?.logged },
      { referee: true },
    );
    const about = { title: game.view().adventure_name, synopsis: game.choices([], 1).synopsis ?? "" };
    const record = { ...this.seat, ...about, revision, edition: this.#edition, played: Date.now(), logged, request_id };
    try {
      if (!(await putGame(record, basis, save, { pages: pages.slice(basis + 1), log }))) return false;
      this.#stored = record;
      this.#peril.end();
    } catch (error) {
      this.#peril.begin(error);
    }
    return true;
  }
}

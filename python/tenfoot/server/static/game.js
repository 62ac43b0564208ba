// One game as this browser knows it, kept in step with the server and with any friends.

import { call, follow, Refusal, requestId } from "./api.js";
import { notify } from "./dom.js";

const LOGGED_ON_ARRIVAL = 60;
const MOST_WAITING = 3;

/** @typedef {{line: string, code: string}} Told */

export class Game {
  /** @type {() => void} */
  onChange = () => {};
  /** @type {(told: Told[], refused: boolean) => void} */
  onNews = () => {};
  #work = Promise.resolve();
  #waiting = 0;
  #heard;

  /** @param {import("./seats.js").Seat} seat @param {Api.Table} table @param {Api.Catalog} catalog */
  constructor(seat, table, catalog) {
    this.seat = seat;
    this.table = table;
    this.catalog = catalog;
    this.#heard = Math.max(0, table.revision - LOGGED_ON_ARRIVAL);
  }

  /** @param {import("./seats.js").Seat} seat */
  static async join(seat) {
    const [table, catalog] = await Promise.all([call(`games/${seat.id}`, seat), call("catalog")]);
    return new Game(seat, table, catalog);
  }

  get view() {
    return this.table.view;
  }

  listen() {
    const hear = (/** @type {Api.Happening} */ happening) => {
      this.#hear(happening);
      this.#inTurn(() => this.#catchUp(happening.revision));
    };
    follow(this.seat.id, this.seat.token, () => this.#heard, hear).catch(notify);
  }

  /** Sends what was chosen from the game as it is now shown. @param {Api.commands} command */
  send(command) {
    const { revision } = this.table;
    // A second press while the first is on its way is a slip.
    if (this.#waiting === 0) this.#queue(() => this.#post(command, revision));
  }

  /** Steps may be typed ahead, so each is worked out when its turn comes. @param {() => Api.commands | undefined} step */
  walk(step) {
    if (this.#waiting >= MOST_WAITING) return;
    this.#queue(async () => {
      const command = step();
      if (command) await this.#post(command, this.table.revision);
    });
  }

  /** @param {() => Promise<void>} job */
  #queue(job) {
    this.#waiting++;
    document.body.ariaBusy = "true";
    this.#inTurn(job).then(() => {
      document.body.ariaBusy = String(--this.#waiting > 0);
    });
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    this.#work = this.#work.then(job).catch(notify);
    return this.#work;
  }

  /** @param {Api.commands} command @param {number} revision */
  async #post(command, revision) {
    try {
      const body = { command, revision, request_id: requestId() };
      /** @type {Api.Outcome} */
      const outcome = await call(`games/${this.seat.id}/commands`, { token: this.seat.token, body });
      if (!outcome.accepted) return this.onNews(outcome.rejections, true);
      this.#hear(outcome);
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === "stale_revision")) throw error;
      notify("Someone else moved first.");
    }
    await this.#catchUp(revision + 1);
  }

  /** A command's events come both in its reply and on the stream. @param {Api.Happening} happening */
  #hear({ revision, events }) {
    if (revision !== this.#heard + 1) return;
    this.#heard = revision;
    this.onNews(events, false);
  }

  /** @param {number} revision */
  async #catchUp(revision) {
    if (revision <= this.table.revision) return;
    this.table = await call(`games/${this.seat.id}`, this.seat);
    this.onChange();
  }
}

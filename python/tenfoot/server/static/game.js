// One game as this browser knows it, kept in step with the server and with any friends.

import { follow, get, insist, Refusal, requestId } from "./api.js";
import { notify } from "./notice.js";
import { whileWaiting } from "./presses.js";

/** @typedef {import("./seats.js").Seat} Seat */
/** @typedef {{command?: unknown, errand?: unknown}} Request */
/** What a reload must not lose. @typedef {{revision: number, orders: import("./forms.js").Draft, sent?: object}} Unfinished */

const IN_DOUBT = "The server has not answered, so your move may not have counted yet. Trying again.";
const TOO_LATE = "Someone else moved first.";

export class Game {
  /** `own` if this player alone moved it on. @type {(own: boolean) => void} */
  onChange = () => {};
  /** @type {(pages: Api.choices.Passage[][], own: boolean) => void} */
  onNews = () => {};
  /** The ids that lead to the menu that is open. @type {() => string[]} */
  openPath = () => [];
  #work = Promise.resolve();
  /** @type {Unfinished} */
  #unfinished;

  /** @param {Seat} seat @param {Api.Screen} screen @param {Api.Catalog} catalog */
  constructor(seat, screen, catalog) {
    this.seat = seat;
    this.screen = screen;
    this.catalog = catalog;
    this.#unfinished = JSON.parse(sessionStorage.getItem(this.#key) ?? "null") ?? { revision: -1, orders: {} };
  }

  /** @param {Seat} seat @param {Api.Catalog} catalog */
  static async join(seat, catalog) {
    return new Game(seat, await get(`games/${seat.id}/screen`, seat), catalog);
  }

  get #key() {
    return `tenfoot.unfinished.${this.seat.id}`;
  }

  get view() {
    return this.screen.view;
  }

  get menu() {
    return this.screen.menus[0];
  }

  /** What has been filled in of the first menu, which holds until the game moves on. */
  get orders() {
    const { revision } = this.screen;
    if (this.#unfinished.revision !== revision) Object.assign(this.#unfinished, { revision, orders: {} });
    return this.#unfinished.orders;
  }

  get isSending() {
    return Boolean(this.#unfinished.sent);
  }

  keepUnfinished() {
    sessionStorage.setItem(this.#key, JSON.stringify(this.#unfinished));
  }

  /** Tells the story so far, finishes a move that a reload cut short, and follows the game from then on. */
  start() {
    this.onNews(this.screen.news, true);
    const { sent } = this.#unfinished;
    this.#inTurn(async () => {
      if (this.screen.told < this.screen.revision) await this.#look(this.openPath());
    });
    if (sent) whileWaiting(this.#inTurn(() => this.#post(sent, true)));
    follow(
      this.seat,
      () => this.screen.revision,
      (revision = Infinity) => this.#inTurn(async () => revision > this.screen.revision && this.#look(this.openPath())),
    );
  }

  /** Fetches the menus along a path. @param {string[]} path */
  open(path) {
    return whileWaiting(this.#inTurn(() => this.#look(path)));
  }

  /**
   * Sends what was chosen from the game as it is now shown.
   * @param {Request} request @returns {Promise<boolean>} Whether it went quickly, and with nothing to tell.
   */
  async send({ command, errand }) {
    const { revision } = this.screen;
    const order = { ...(command ? { command } : { errand }), revision, request_id: requestId() };
    let wasUneventful = false;
    await whileWaiting(
      this.#inTurn(async () => {
        wasUneventful = await this.#post(order);
      }),
    );
    return wasUneventful && this.screen.revision === revision + 1;
  }

  /** @param {() => Promise<unknown>} job */
  #inTurn(job) {
    this.#work = this.#work.then(job).then(() => {}, notify);
    return this.#work;
  }

  /** Its request id makes it safe to send until there is an answer. @param {object} order */
  async #post(order, wasInDoubt = false) {
    this.#unfinished.sent = order;
    this.keepUnfinished();
    const { id, token } = this.seat;
    const { answer, wasSlow } = await insist(`games/${id}/commands`, { token, body: order }, IN_DOUBT);
    /** @type {Api.Outcome | undefined} */
    const outcome = answer instanceof Refusal ? undefined : answer;
    if (!outcome) notify(`${answer.kind === "stale_revision" ? TOO_LATE : answer.message} Your move did not count.`);
    else if (!outcome.accepted) notify(outcome.rejections.map(({ line }) => line).join(" "));
    else notify(wasSlow || wasInDoubt ? "Your move counted." : "");
    try {
      await this.#look(this.openPath(), outcome?.accepted ? outcome.revision : undefined);
    } finally {
      this.#unfinished.sent = undefined;
      this.keepUnfinished();
    }
    return Boolean(
      outcome?.accepted && !wasSlow && outcome.news.length === 0 && (outcome.stopped ?? "done") === "done",
    );
  }

  /** @param {string[]} path @param {number} [own] The revision that this player's move led to. */
  async #look(path, own) {
    const query = new URLSearchParams(path.map((id) => ["path", id]));
    do {
      const before = this.screen;
      query.set("after", String(before.told));
      this.screen = await get(`games/${this.seat.id}/screen?${query}`, this.seat);
      if (this.screen.revision !== before.revision) this.onChange(own === this.screen.revision);
      this.onNews(this.screen.news, own !== undefined);
    } while (this.screen.told < this.screen.revision);
  }
}

// What the client needs of whatever keeps its games: a server, or the engine in the page.

/** @typedef {{id: string, token?: string, title?: string, synopsis?: string, played?: number}} Seat */
/** @typedef {{command?: unknown, errand?: unknown, revision: number, request_id: string}} Order */
/** With neither, a ready party. `veterans` is an earlier game. @typedef {{party?: Api.party | string, veterans?: Seat, rules?: Api.rules}} Company */
/** @typedef {Pick<Api.Catalog, "classes" | "pictures">} Catalog */

/**
 * @typedef {object} Table One game.
 * @property {Seat} seat
 * @property {(path: string[], after?: number) => Promise<Api.Screen>} screen
 * @property {(path: string[], aim: number[]) => Promise<Api.choices.Menu>} aim That menu, aimed at a square.
 * @property {(order: Order) => Promise<{outcome?: Api.Outcome, refusal?: Api.Cause, wasSlow?: boolean}>} send
 *   The same order may be sent twice, and counts once.
 * @property {(lastSeen: () => number, catchUp: (revision?: number) => Promise<void>) => void} follow
 *   Tells of moves that are made elsewhere.
 * @property {(screen: Api.Screen) => void} shown
 * @property {(screen: Api.Screen) => HTMLElement[]} tools Buttons for the header.
 * @property {() => void} leave
 */

/**
 * @typedef {object} Host
 * @property {() => Promise<Catalog>} catalog
 * @property {() => Promise<Api.Offer[]>} offers
 * @property {(offer: Api.Offer, seed: number, answers: Api.choices.Answer[]) => Promise<Api.Muster>} muster
 * @property {(offer: Api.Offer, company: Company) => Promise<Table>} begin
 * @property {() => Promise<Seat[]>} seats The latest first.
 * @property {(seat: Pick<Seat, "id" | "token">) => Promise<Table>} join
 * @property {(seat: Seat) => Promise<void>} forget
 * @property {string} afterForgetting Whether a game that is deleted can be had back.
 * @property {(wish: import("./dungeons.js").Wish, signal: AbortSignal) => Promise<Api.Offer>} [generate]
 *   Makes a dungeon, which is then the first of the offers.
 * @property {() => HTMLElement[]} [cards] More for the title page.
 */

/** An empty address is this page's, without the game that follows its #. */
export const leaveForTitle = () => location.assign("");

/** `randomUUID` is missing from pages served over plain HTTP, as on a home network. */
export function freshId() {
  return [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

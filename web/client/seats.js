// The server's games that this browser has a seat at. The address names the game, and the token stays out of it.

/** @typedef {import("./host.js").Seat & {token: string}} Seat */

const PREFIX = "tenfoot.seat.";

/** @param {Seat} seat */
export function keepSeat(seat) {
  localStorage.setItem(PREFIX + seat.id, JSON.stringify({ ...seat, played: Date.now() }));
}

/** @param {{id: string}} seat */
export function forgetSeat({ id }) {
  localStorage.removeItem(PREFIX + id);
}

/** The latest first. @returns {Seat[]} */
export function keptSeats() {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, seat]) => JSON.parse(seat))
    .sort((a, b) => b.played - a.played);
}

// The games that this browser has a seat at. The address names the game, and the token stays out of it.

/** @typedef {{id: string, token: string, title?: string, synopsis?: string, played?: number}} Seat */

const PREFIX = "tenfoot.seat.";

/** @param {Seat} seat */
export function keepSeat(seat) {
  localStorage.setItem(PREFIX + seat.id, JSON.stringify({ ...seat, played: Date.now() }));
}

/** @param {Seat} seat */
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

/** The seat that the address names or, if it is an invitation, gives. @returns {Seat | undefined} */
export function addressedSeat() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [id, token] = [fragment.get("game"), fragment.get("token")];
  if (!id) return undefined;
  if (!/^[0-9a-f]+$/.test(id) || !/^[\w-]*$/.test(token ?? "")) throw new Error("That link is damaged.");
  const seat = token ? { id, token } : keptSeats().find((kept) => kept.id === id);
  if (!seat) throw new Error("To join that game, ask a player for the link under Invite.");
  return seat;
}

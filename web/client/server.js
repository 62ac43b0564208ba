// The server, as a host.

import { follow, get, insist, Refusal, reach } from "./api.js";
import { button } from "./dom.js";
import { leaveForTitle } from "./host.js";
import { showInvitation } from "./invitation.js";
import { forgetSeat, keepSeat, keptSeats } from "./seats.js";

const IN_DOUBT = "The server has not answered, so your move may not have counted yet. Trying again.";

/** @param {import("./seats.js").Seat} seat @returns {import("./host.js").Table} */
function tableAt(seat) {
  const { id, token } = seat;
  const invite = Object.assign(
    button("Invite", () => showInvitation(seat)),
    { id: "invite" },
  );
  return {
    seat,
    screen(path, after) {
      const query = new URLSearchParams(path.map((choice) => ["path", choice]));
      if (after !== undefined) query.set("after", String(after));
      return get(`games/${id}/screen?${query}`, { token });
    },
    aim: (path, aim) => get(`games/${id}/preview`, { token, body: { query: "choices", path, aim } }),
    async send(order) {
      const { answer, wasSlow } = await insist(`games/${id}/commands`, { token, body: order }, IN_DOUBT);
      return answer instanceof Refusal ? { refusal: answer, wasSlow } : { outcome: answer, wasSlow };
    },
    follow: (lastSeen, catchUp) => follow(seat, lastSeen, catchUp),
    shown: ({ view, menus }) => keepSeat({ ...seat, title: view.adventure_name, synopsis: menus[0].synopsis }),
    // A link made from the referee's token would give away the referee's seat.
    tools: (screen) => (screen.seat === "player" ? [invite] : []),
    leave: leaveForTitle,
  };
}

/** The dungeons that were made for this page, which the server lists for nobody. @type {Api.Offer[]} */
let made = [];

/** @type {import("./host.js").Host} */
export const server = {
  catalog: () => get("catalog"),
  offers: async () => [...made, ...(await get("adventures"))],
  async generate(wish, signal) {
    // It is too much work to ask for twice.
    const offer = await (await reach("dungeons", { body: wish, signal })).json();
    made = [offer, ...made.filter(({ id }) => id !== offer.id)];
    return offer;
  },
  muster: ({ id }, seed, answers) => get("musters", { body: { adventure_id: id, seed, answers } }),
  async begin({ id, name }, { party, veterans, rules }) {
    const body = { adventure_id: id, party, rules, veterans: veterans && { id: veterans.id, token: veterans.token } };
    const { answer } = await insist("games", { body }, "The server has not answered. Trying again.");
    if (answer instanceof Refusal) throw answer;
    const seat = { id: answer.id, token: answer.player_token, title: name };
    keepSeat(seat);
    return tableAt(seat);
  },
  seats: async () => keptSeats(),
  async join({ id, token }) {
    const seat = token ? { id, token } : keptSeats().find((kept) => kept.id === id);
    if (!seat) throw new Error("To join that game, ask a player for the link under Invite.");
    return tableAt(seat);
  },
  forget: async (seat) => forgetSeat(seat),
  afterForgetting: "Only an invitation to it could bring it back.",
};

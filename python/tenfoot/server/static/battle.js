// Battle orders: one from each member's legal list, or a round that the whole party makes together.

import { button, element, select } from "./dom.js";
import { numbered } from "./menus.js";
import { nameOf, orderText, spaced } from "./words.js";

/** @param {import("./game.js").Game} game */
export function battleControls(game) {
  const { commands, declarations } = game.table.legal;
  const rounds = commands.filter((command) => command.command_type === "resolve_battle_round");
  const pickers = Object.entries(declarations).map(([member, orders]) => {
    const suggested = JSON.stringify(rounds[0]?.declarations?.find((order) => order.character_id === member));
    const chosen = Math.max(
      0,
      orders.findIndex((order) => JSON.stringify(order) === suggested),
    );
    const name = nameOf(game, member);
    const picker = select(
      `Order for ${name}`,
      orders.map((order, index) => [String(index), orderText(game, order)]),
      String(chosen),
    );
    return { label: element("label", "", name, picker), order: () => orders[picker.selectedIndex] };
  });
  const fight = () =>
    game.send({ command_type: "resolve_battle_round", declarations: pickers.map(({ order }) => order()) });
  const together = rounds.slice(1).map((round) => {
    const move = round.declarations?.find((order) => order.move)?.move;
    return button(spaced(move ?? "hold"), () => game.send(round));
  });
  const orders = element("div", "orders", ...pickers.map(({ label }) => label));
  return [orders, ...numbered([button("Fight the round", fight, "primary"), ...together])];
}

// The party's cards. Each opens that member's sheet; or, in a battle, their orders.

import { button, element } from "./dom.js";
import { placeIn } from "./forms.js";
import { bindKey } from "./keys.js";
import { openMenu } from "./menus.js";
import { portrait } from "./sprites.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {import("./forms.js").Form} form @param {Api.view.MemberView} member */
function orderOf({ menu }, member) {
  return menu.blanks?.find(({ at }) => {
    const [orders, place] = placeIn(menu.choices[0], at);
    return orders[place].character_id === member.id;
  });
}

/** @param {Game} game @param {import("./forms.js").Form} form @param {Api.view.MemberView} member */
export function memberCard(game, form, member) {
  const { id, name, level, current_hp, max_hp, armour_class, class_id } = member;
  const order = orderOf(form, member);
  const card = button("", () => (order ? form.fillIn(order) : openMenu(game, ["i", id])), "member", id);
  const isDead = member.conditions.includes("dead");
  card.classList.toggle("dead", isDead);
  card.classList.toggle("front", Boolean(game.view.encounter?.front_rank.includes(id)));

  const health = element("span");
  health.style.width = `${(100 * Math.max(0, current_hp)) / max_hp}%`;
  const title = element("span", "name", element("b", "", name), element("span", "hp", `${current_hp}/${max_hp}`));
  if (order?.key) bindKey(card, order.key);
  const lines = [
    element("small", "calling", `AC ${armour_class}, ${game.catalog.classes[class_id] ?? class_id} ${level}`),
    element("small", "bad", isDead ? "dead" : member.conditions.join(", ").replaceAll("_", " ")),
    element("small", "order", order ? form.shown(order) : ""),
  ];
  card.append(portrait(class_id), element("span", "details", title, element("span", "health", health), ...lines));
  return card;
}

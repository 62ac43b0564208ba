// The party's cards. Each opens that member's sheet; or, in a battle, their orders.

import { button, element } from "./dom.js";
import { placeIn } from "./forms.js";
import { bindKey } from "./keys.js";
import { openMenu } from "./menus.js";
import { monsterSprite, portrait } from "./sprites.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {import("./forms.js").Form} form @param {string} id */
function orderOf({ menu }, id) {
  return menu.blanks?.find(({ at }) => {
    const [orders, place] = placeIn(menu.choices[0], at);
    return orders[place].character_id === id;
  });
}

/** @param {Game} game @param {import("./forms.js").Form} form @param {Api.view.MemberView} member */
export function memberCard(game, form, member) {
  const { id, name, level, current_hp, max_hp, armour_class, class_id } = member;
  const order = orderOf(form, id);
  const mayPlay = game.menu.choices.some((choice) => choice.id === id);
  const press = () => (order ? form.fillIn(order) : mayPlay ? game.focusOn([id]) : openMenu(game, ["i", id]));
  const card = button("", press, "member", id);
  card.classList.toggle("acting", game.menuInHand.figure === id);
  const isDead = member.conditions.includes("dead");
  card.classList.toggle("dead", isDead);
  card.classList.toggle("front", Boolean(game.view.encounter?.front_rank.includes(id)));

  const health = element("span");
  health.style.width = `${(100 * Math.max(0, current_hp)) / max_hp}%`;
  const title = element("span", "name", element("b", "", name), element("span", "hp", `${current_hp}/${max_hp}`));
  if (order?.key) bindKey(card, order.key);
  const lines = [
    element("small", "calling", `AC ${armour_class}, ${game.catalog.classes[class_id] ?? class_id} ${level}`),
    ...(member.kind ? [element("small", "calling", member.kind)] : []),
    element("small", "bad", isDead ? "dead" : member.conditions.join(", ").replaceAll("_", " ")),
    element("small", "order", order ? form.shown(order) : ""),
  ];
  card.append(portrait(class_id), element("span", "details", title, element("span", "health", health), ...lines));
  return card;
}

/** @param {Game} game @param {import("./forms.js").Form} form @param {Api.view.AllyView} ally */
export function allyCard(game, form, ally) {
  const { id, name, family, class_id = "", wounds, conditions = [] } = ally;
  const order = orderOf(form, id);
  const card = button("", () => (order ? form.fillIn(order) : openMenu(game, ["A", id])), "member", id);
  card.classList.toggle("dead", conditions.includes("dead"));
  const picture = family ? Object.assign(monsterSprite(family, ally), { className: "portrait" }) : portrait(class_id);
  const load = ally.most_coins && `${ally.load_coins ?? 0} of ${ally.most_coins} coins`;
  const standing = ally.waits_outside ? "waiting outside" : load || (ally.tie === "willing" ? "" : ally.tie);
  const troubles = [wounds, ...conditions.filter((condition) => condition !== "charmed")].filter(Boolean);
  const lines = [
    element("span", "name", element("b", "", name)),
    element("small", "calling", standing || ally.kind),
    element("small", "bad", troubles.join(", ").replaceAll("_", " ")),
    element("small", "order", order ? form.shown(order) : ""),
  ];
  card.append(picture, element("span", "details", ...lines));
  return card;
}

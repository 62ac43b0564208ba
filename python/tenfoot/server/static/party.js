// The party's cards, and each member's sheet.

import { button, element, showDialog } from "./dom.js";
import { buttonsFor, entriesOf } from "./menus.js";
import { portrait } from "./sprites.js";
import { coinsText, spaced, spellName } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {Api.view.MemberView} member */
function calling(game, member) {
  return `${game.catalog.classes[member.class_id] ?? spaced(member.class_id)} ${member.level}`;
}

/** @param {[string, unknown][]} pairs */
function figures(pairs) {
  return element(
    "div",
    "figures",
    ...pairs.map(([name, value]) => element("span", "", element("small", "", name), `${value}`)),
  );
}

/** @param {string} heading @param {string[]} parts */
function listed(heading, parts) {
  return parts.length > 0 ? [element("p", "", element("span", "faint", `${heading}: `), parts.join(" · "))] : [];
}

/** @param {Api.view.ItemView} item */
function itemText({ name, quantity, cursed }) {
  // The shop's name gives the size of a lot, which is no longer true in a pack.
  const bare = name.replace(/ \((\w+ of )?\d+\)$|, \d+ days(?=\)$)/, "");
  return bare + ((quantity ?? 1) > 1 ? ` × ${quantity}` : "") + (cursed ? ", cursed" : "");
}

/** @param {Game} game @param {Api.view.MemberView} member */
function showSheet(game, member) {
  const { items, valuables = [], purse } = member.inventory;
  const inUse = items.filter(({ equipped }) => equipped && equipped !== "pack");
  const effects = game.view.effects.filter(({ character_id }) => character_id === member.id).map(({ kind }) => kind);
  const own = entriesOf(game).filter(({ command }) => "character_id" in command && command.character_id === member.id);
  showDialog(
    `${member.name}, ${calling(game, member)}`,
    figures([
      ["Hit points", `${member.current_hp}/${member.max_hp}`],
      ["AC", member.armour_class],
      ["THAC0", member.thac0],
      ["Move", `${member.movement_feet}′`],
      ["XP", `${member.xp}/${member.next_level_xp ?? "–"}`],
    ]),
    figures(Object.entries(member.scores).map(([ability, score]) => [ability.toUpperCase(), score])),
    figures(Object.entries(member.saves).map(([against, target]) => [spaced(against), target])),
    ...listed("State", [...member.conditions, ...effects].map(spaced)),
    ...listed(
      "Skills",
      Object.entries(member.skills ?? {}).map(([skill, chance]) => `${spaced(skill)} ${chance}`),
    ),
    ...listed(
      "Spells",
      member.memorized_spells.map((spell) => spellName(game, spell)),
    ),
    ...listed("In use", inUse.map(itemText)),
    ...listed("Pack", items.filter((item) => !inUse.includes(item)).map(itemText)),
    ...listed("Wealth", [coinsText(purse), ...valuables.map(({ name, value_gp }) => `${name}, ${value_gp} gp`)]),
    element("div", "row", ...buttonsFor(game, own, 0)),
  );
}

/** @param {Game} game @param {Api.view.MemberView} member */
export function memberCard(game, member) {
  const health = element("span");
  health.style.width = `${(100 * Math.max(0, member.current_hp)) / member.max_hp}%`;
  const state =
    member.conditions.length > 0
      ? element("small", "ailing", member.conditions.map(spaced).join(", "))
      : element("small", "", `HP ${member.current_hp}/${member.max_hp} AC ${member.armour_class}`);
  const details = [
    element("b", "", member.name),
    element("small", "calling", calling(game, member)),
    element("span", "health", health),
    state,
  ];
  const card = button("", () => showSheet(game, member), member.conditions.includes("dead") ? "member dead" : "member");
  card.append(portrait(member.class_id), element("span", "", ...details));
  return card;
}

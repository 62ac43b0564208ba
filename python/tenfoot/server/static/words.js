// Names for what the view gives by id, and labels for commands. The engine words everything that happens.

/** @typedef {import("./game.js").Game} Game */

/** `Cure light wounds` from `cure_light_wounds`. @param {string} id */
export function spaced(id) {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll(/[_:]/g, " ");
}

/** @param {Partial<Record<string, number>>} coins */
export function coinsText(coins) {
  const held = Object.entries(coins).filter(([, count]) => count);
  return held.map(([coin, count]) => `${count} ${coin}`).join(", ") || "no coins";
}

/** A member, an enemy, a group or something carried. @param {Game} game @param {string} id */
export function nameOf({ view, catalog }, id) {
  const groups = view.encounter?.groups ?? [];
  const goods = view.party.flatMap(({ inventory }) => [...inventory.items, ...(inventory.valuables ?? [])]);
  const known = [...view.party, ...goods, ...groups.flatMap((group) => group.members)].find((one) => one.id === id);
  const other = groups.find((group) => group.id === id)?.label ?? catalog.wares[id];
  return known?.name ?? other ?? (id.startsWith("cell:") ? "Here" : spaced(id));
}

/** @param {Game} game @param {{spell_id?: string | null, reversed?: boolean}} spell */
export function spellName({ catalog }, { spell_id, reversed }) {
  return spell_id ? (catalog.spells[spell_id]?.name ?? spaced(spell_id)) + (reversed ? " (reversed)" : "") : "";
}

/** @param {Game} game @param {string[]} ids */
function namesOf(game, ids = []) {
  return ids.map((id) => nameOf(game, id)).join(", ");
}

/** @param {Game} game @param {string} id */
function featureText({ view }, id) {
  const description = view.room?.features.find((feature) => feature.id === id)?.description;
  return description || (id === "pile" ? "What lies on the floor" : "The treasure");
}

/** @param {Game} game @param {Api.commands | Api.commands.BattleDeclaration} choice */
function caution({ table }, choice) {
  const text = JSON.stringify(choice);
  return table.legal.needs_referee?.some((one) => JSON.stringify(one) === text) ? "needs a referee" : "";
}

/** @param {Game} game @param {Api.commands.ReorderParty} command */
function reordering(game, { order }) {
  const place = order.findIndex((id, index) => id !== game.view.party[index].id);
  return `${nameOf(game, order[place])} ahead of ${nameOf(game, order[place + 1])}`;
}

/** @param {Game} game @param {Api.commands.DropItems | Api.commands.GiveItems} command */
function parcel(game, command) {
  return namesOf(game, command.item_ids) || coinsText(command.coins ?? {});
}

/** @param {Game} game @param {Api.commands} command @returns {string[]} */
function steps(game, command) {
  const { town, room } = game.view;
  const who = "character_id" in command && command.character_id ? nameOf(game, command.character_id) : "";
  const item = "item_id" in command ? nameOf(game, command.item_id) : "";
  const door = "direction" in command ? `${spaced(command.direction)} door` : "";
  const feature = "feature_id" in command ? featureText(game, command.feature_id) : "";
  switch (command.command_type) {
    case "enter_dungeon":
      return [`Set out for ${town?.dungeons.find(({ id }) => id === command.dungeon_id)?.name}`];
    case "travel_to_town":
      return ["Return to town"];
    case "use_stairs":
      return [`Take the ${spaced(room?.stairs?.kind ?? "stairs").toLowerCase()}`];
    case "open_door":
      return [door, "Open"];
    case "close_door":
      return [door, "Close"];
    case "wedge_door":
      return [door, "Wedge"];
    case "force_door":
      return [door, "Force", who];
    case "pick_lock":
      return [door, "Pick the lock", who];
    case "listen_at_door":
      return [door, "Listen", who];
    case "search":
      return ["Search", spaced(command.kind), who];
    case "use_feature":
      return [feature];
    case "take_treasure":
      return ["Take", feature];
    case "inspect_treasure":
      return ["Check for traps", feature, who];
    case "remove_treasure_trap":
      return ["Remove a trap", feature, who];
    case "light_source":
      return ["Light", item, who];
    case "extinguish_source":
      return ["Gear", who, "Put out the light"];
    case "equip_item":
      return ["Gear", who, item, "Equip"];
    case "unequip_item":
      return ["Gear", who, item, "Put away"];
    case "drop_items":
      return ["Gear", who, parcel(game, command), "Drop"];
    case "give_items":
      return ["Gear", who, parcel(game, command), "Give to", nameOf(game, command.recipient_id)];
    case "use_item":
      return ["Use", who, item, spellName(game, command), spaced(command.mode ?? ""), namesOf(game, command.targets)];
    case "cast_spell":
      return ["Cast", who, spellName(game, command), spaced(command.mode), namesOf(game, command.targets)];
    case "prepare_spells":
      return ["Prepare spells", who];
    case "learn_spell":
      return ["Learn a spell", who, spellName(game, command)];
    case "rest":
      return ["Rest", `For a ${command.kind}`];
    case "reorder_party":
      return ["Marching order", reordering(game, command)];
    case "purchase_equipment":
      return ["Shop", who, `${namesOf(game, command.item_ids)}, ${town?.shop[command.item_ids[0]]} gp`];
    case "purchase_healing":
      return ["Temple", who, `${spaced(command.service)}, ${town?.temple[command.service]} gp`];
    case "sell_treasure":
      return ["Sell", command.item_ids.length > 1 ? "Everything" : namesOf(game, command.item_ids)];
    case "engage_battle":
      return ["Attack"];
    case "evade":
      return ["Flee", command.drop && command.drop !== "none" ? `Dropping ${command.drop}` : "Just run"];
    default:
      return [spaced(command.command_type), who];
  }
}

/** The way to a command through the menus. @param {Game} game @param {Api.commands} command */
export function pathOf(game, command) {
  return [...steps(game, command), caution(game, command)].filter(Boolean);
}

/** @param {Game} game @param {Api.commands.BattleDeclaration} order */
export function orderText(game, order) {
  const tool = order.weapon_id ?? order.item_id;
  const manyGroups = (game.view.encounter?.groups.length ?? 0) > 1;
  const group = manyGroups && order.target_group_id ? nameOf(game, order.target_group_id) : "";
  const what = [tool ? nameOf(game, tool) : "", spellName(game, order)].filter(Boolean).join(", ");
  const aim = namesOf(game, order.targets) || group;
  const verb = order.back_stab ? "Back-stab" : spaced(order.move ?? order.action);
  const notes = [
    order.spell_mode?.replaceAll("_", " "),
    order.ammunition_id && nameOf(game, order.ammunition_id),
    order.avert_eyes && "eyes averted",
    caution(game, order),
  ].filter(Boolean);
  return verb + (what && `: ${what}`) + (aim && ` → ${aim}`) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}

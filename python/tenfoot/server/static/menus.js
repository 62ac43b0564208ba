// The legal list as buttons and menus. Nothing here decides what is allowed.

import { button, dialog, element, input, select, showDialog } from "./dom.js";
import { pathOf, spellName } from "./words.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{path: string[], command: Api.commands}} Entry */

const ON_THE_PAD = ["move_party", "turn_party"];
const LEADING = ["enter_dungeon", "use_stairs", "use_feature", "take_treasure", "engage_battle"];
const SELDOM = ["Marching order", "Learn a spell", "Light"];

/** The list has one example of a gift, and any other member may be named instead. @param {Game} game @returns {Entry[]} */
export function entriesOf(game) {
  return game.table.legal.commands
    .filter((command) => !ON_THE_PAD.includes(command.command_type))
    .flatMap(
      /** @returns {Api.commands[]} */ (command) => {
        if (command.command_type !== "give_items") return [command];
        const others = game.view.party.filter(({ id }) => id !== command.character_id);
        return others.map(({ id }) => ({ ...command, recipient_id: id }));
      },
    )
    .map((command) => ({ path: pathOf(game, command), command }));
}

/** @param {Game} game @param {Api.commands} command */
function send(game, command) {
  dialog.close();
  game.send(command);
}

/** @param {Game} game @param {Api.commands.Recruit} command */
function askRecruit(game, command) {
  const name = Object.assign(input("Name", command.name), { maxLength: 40 });
  const calling = select("Class", Object.entries(game.catalog.classes), "fighter");
  const hire = () => send(game, { ...command, name: name.value, class_id: calling.value });
  showDialog("Recruit", name, calling, button("Recruit", hire, "primary"));
}

/** Each of the suggested spells may be swapped for its like. @param {Game} game @param {Api.commands.PrepareSpells} command */
function askSpells(game, command) {
  const { spells } = game.catalog;
  const book =
    game.view.party.find(({ id }) => id === command.character_id)?.spell_book?.filter((id) => id !== null) ?? [];
  const slots = (command.selections ?? []).map(({ spell_id }) => {
    const alike = (book.length > 0 ? book : Object.keys(spells)).filter(
      (id) => spells[id]?.level === spells[spell_id]?.level && spells[id]?.list === spells[spell_id]?.list,
    );
    return select(
      "Spell",
      alike.map((id) => [id, spellName(game, { spell_id: id })]),
      spell_id,
    );
  });
  const prepare = () => send(game, { ...command, selections: slots.map((slot) => ({ spell_id: slot.value })) });
  showDialog("Prepare spells", ...slots, button("Prepare", prepare, "primary"));
}

/** @param {Game} game @param {Api.commands} command */
function choose(game, command) {
  if (command.command_type === "recruit") askRecruit(game, command);
  else if (command.command_type === "prepare_spells") askSpells(game, command);
  else send(game, command);
}

/** Entries that go on from the same step share a branch. @param {Entry[]} entries @param {number} depth */
function branches(entries, depth) {
  /** @type {Map<string | Entry, Entry[]>} */
  const found = new Map();
  for (const entry of entries) {
    const key = entry.path.length > depth + 1 ? entry.path[depth] : entry;
    found.set(key, [...(found.get(key) ?? []), entry]);
  }
  return [...found.values()];
}

/** A button for each branch at this depth. @param {Game} game @param {Entry[]} entries @param {number} depth */
export function buttonsFor(game, entries, depth) {
  return branches(entries, depth).map((branch) => {
    const { path, command } = branch[0];
    const className = depth === 0 && LEADING.includes(command.command_type) ? "primary" : "";
    if (branch.length === 1) return button(path.slice(depth).join(": "), () => choose(game, command), className);
    return button(`${path[depth]}…`, () => showMenu(game, branch, depth + 1), className);
  });
}

/** @param {Game} game @param {Entry[]} entries @param {number} depth */
function showMenu(game, entries, depth) {
  const { path } = entries[0];
  if (entries.every((entry) => entry.path.length > depth + 1 && entry.path[depth] === path[depth])) {
    showMenu(game, entries, depth + 1);
  } else {
    showDialog(path.slice(0, depth).join(": "), ...buttonsFor(game, entries, depth));
  }
}

/** Outside a battle: what matters most comes first, and what is seldom wanted is put away. @param {Game} game */
export function actionButtons(game) {
  const dark = game.view.mode === "exploring" && !game.view.supplies.lit;
  const entries = entriesOf(game).map(({ path, command }) => {
    const wanted = !SELDOM.includes(path[0]) || (dark && path[0] === "Light");
    return { path: wanted ? path : ["More", ...path], command };
  });
  const rank = (/** @type {Entry} */ { path, command }) =>
    LEADING.includes(command.command_type) || path[0] === "Light" ? 0 : path[0] === "More" ? 2 : 1;
  return buttonsFor(
    game,
    entries.sort((a, b) => rank(a) - rank(b)),
    0,
  );
}

/** Shows which number key presses each of the first few. @param {HTMLButtonElement[]} buttons */
export function numbered(buttons) {
  for (const [index, one] of buttons.slice(0, 9).entries()) {
    one.ariaKeyShortcuts = String(index + 1);
    one.prepend(Object.assign(element("kbd", "", String(index + 1)), { ariaHidden: "true" }));
  }
  return buttons;
}

// One of the guide's menus as buttons and fields. It knows nothing of what any of them does.

import { button, element, paragraph } from "./dom.js";
import { bindKey, bindKeys } from "./keys.js";
import { notify } from "./notice.js";
import { keepSheets, sheets, showSheet } from "./sheets.js";

/** @typedef {Api.choices.Choice} Choice */
/** @typedef {Api.choices.Blank} Blank */
/** What has been filled in, by each blank's pointer. @typedef {Record<string, {value: unknown, shown: string}>} Draft */

/**
 * Asks first.
 * @param {string} question @param {() => void} act @param {() => boolean} isCurrent
 */
export function confirm(question, act, isCurrent = () => true) {
  const depth = sheets().length;
  const draw = () => {
    const no = button("No", () => keepSheets(depth));
    const yes = button("Yes", () => {
      keepSheets(depth);
      act();
    });
    bindKeys(
      [
        { button: no, key: "n" },
        { button: yes, key: "y" },
      ],
      false,
    );
    return { title: "Are you sure?", contents: [element("p", "", question), element("div", "row", no, yes)] };
  };
  showSheet({ draw: () => (isCurrent() ? draw() : undefined) });
}

/** Follows all but the last key of a JSON pointer. @param {Choice} choice @param {string} pointer @returns {[any, string]} */
export function placeIn(choice, pointer) {
  const keys = pointer.split("/").slice(1);
  /** @type {any} */
  const request = choice.command ?? choice.errand ?? choice.value;
  return [keys.slice(0, -1).reduce((part, key) => part[key], request), keys[keys.length - 1]];
}

export class Form {
  /**
   * @param {Api.choices.Menu} menu
   * @param {Draft} draft
   * @param {{act: (choice: Choice) => void, onFilled?: () => void, isCurrent?: () => boolean}} owner
   */
  constructor(menu, draft, { act, onFilled = () => {}, isCurrent = () => true }) {
    this.menu = menu;
    this.draft = draft;
    this.act = act;
    this.onFilled = onFilled;
    this.isCurrent = isCurrent;
  }

  /** The contents of a sheet. */
  contents() {
    const { body = [], blanks = [], choices } = this.menu;
    const fields = blanks.map((blank) => ({ button: this.#field(blank), key: blank.key }));
    const buttons = choices.map((choice) => ({ button: this.button(choice), key: choice.key }));
    bindKeys([...fields.filter((row) => row.button instanceof HTMLButtonElement), ...buttons], true);
    const page = body.length > 0 ? [element("div", "page", ...body.map(paragraph))] : [];
    return [...page, ...[...fields, ...buttons].map((row) => row.button)];
  }

  /** @param {Choice} choice @param {(choice: Choice) => void} act */
  button(choice, act = (chosen) => this.act(this.#filled(chosen))) {
    const { id, label, note, refused, ask } = choice;
    const press = () => {
      if (refused) notify(refused);
      else if (ask) confirm(ask, () => act(choice), this.isCurrent);
      else act(choice);
    };
    const made = button("", press, choice.choices ? "choice opens" : "choice", id);
    made.append(element("span", "label", label));
    if (refused || note) made.append(element("small", "", refused || note || ""));
    if (refused) made.ariaDisabled = "true";
    return made;
  }

  /** @param {Blank} blank */
  shown(blank) {
    return this.draft[blank.at]?.shown ?? blank.shown;
  }

  /** Opens its options. @param {Blank} blank */
  fillIn(blank) {
    const depth = sheets().length;
    /** @param {unknown} value @param {string} shown */
    const fill = (value, shown) => {
      this.#fill(blank, value, shown);
      keepSheets(depth);
    };
    if (blank.kind !== "ranking") {
      this.#offer(blank.label, blank.options ?? [], (picked) => fill(picked.value, picked.title || picked.label));
      return;
    }
    this.#rank(blank.options ?? [], [], (order) => {
      const values = order.map(({ value }) => value);
      fill(values, "");
      // To rank everyone is to have decided.
      this.act(this.#filled(this.menu.choices[0]));
    });
  }

  /** @param {Blank} blank @param {unknown} value @param {string} shown */
  #fill(blank, value, shown) {
    this.draft[blank.at] = { value, shown: shown || blank.shown };
    this.onFilled();
  }

  /** @param {Choice} choice */
  #filled(choice) {
    if (choice !== this.menu.choices[0]) return choice;
    const copy = structuredClone(choice);
    for (const { at } of this.menu.blanks ?? []) {
      const [holder, key] = placeIn(copy, at);
      if (at in this.draft) holder[key] = this.draft[at].value;
    }
    return copy;
  }

  /** @param {Blank} blank */
  #field(blank) {
    if (blank.options?.length) {
      return button(`${blank.label}: ${this.shown(blank)}`, () => this.fillIn(blank), "blank opens", blank.at);
    }
    const most = Number(blank.most);
    const isNumber = blank.kind === "number";
    const input = Object.assign(element("input"), { name: blank.at, value: this.shown(blank), autocomplete: "off" });
    Object.assign(input, isNumber ? { type: "number", min: 0, max: most } : { maxLength: most });
    input.addEventListener("input", () => {
      const text = input.value.trim() || blank.shown;
      this.#fill(blank, isNumber ? Number(input.value) : text, isNumber ? String(Number(input.value)) : input.value);
    });
    const field = element("label", "field", isNumber ? `${blank.label}, of ${most}` : blank.label, input);
    field.addEventListener("click", ({ target }) => target === field && input.select());
    if (blank.key) bindKey(field, blank.key);
    return field;
  }

  /** @param {string} title @param {Choice[]} options @param {(picked: Choice) => void} pick */
  #offer(title, options, pick) {
    /** @param {Choice} option */
    const choose = (option) => (option.choices ? this.#offer(option.label, option.choices, pick) : pick(option));
    const draw = () => {
      const rows = options.map((option) => ({ button: this.button(option, choose), key: option.key }));
      bindKeys(rows, true);
      return { title, contents: rows.map((row) => row.button) };
    };
    showSheet({ draw: () => (this.isCurrent() ? draw() : undefined) });
  }

  /** @param {Choice[]} left @param {Choice[]} placed @param {(order: Choice[]) => void} done */
  #rank(left, placed, done) {
    if (left.length <= 1) return done([...placed, ...left]);
    const asTheyAre = { id: "rest", label: "The rest follow as they are", key: "r" };
    this.#offer(placed.length > 0 ? "Who goes next?" : "Who goes first?", [...left, asTheyAre], (next) => {
      if (next === asTheyAre) return done([...placed, ...left]);
      const rest = left.filter((one) => one !== next);
      this.#rank(rest, [...placed, next], done);
    });
  }
}

// Offers the engine's words: entries at the margin, clauses and actions under them, and names anywhere after.

import { snippetCompletion } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { isFreeText } from "./highlighting.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** Each by its kind. @typedef {{grammar: Record<string, string[]>, names: Record<string, string[]>}} Vocabulary */

const LONGEST_NAME_IN_WORDS = 5;

/** A form's capitals are blanks, which Tab goes through. @param {string} form @param {string} detail */
function ofForm(form, detail) {
  return snippetCompletion(form.replace(/\b[A-Z]{2,}\b/g, "#{$&}"), { label: form, detail });
}

/** @param {string} before What the line has before the word. */
function partsOfSpeechAfter(before) {
  if (before === "") return ["entry"];
  if (before.trim() === "") return ["clause", "action", "effect"];
  if (/\b(if|unless|needs:|and|or|not) +$/.test(before)) return ["condition"];
  if (/^on +$|\b(begins|fails|reveal|goal .*): +$/.test(before)) return ["event"];
  if (/\btrap: +$/.test(before)) return ["effect"];
  return /(;|" *:|^ *(on|after|every|reward|wrong)\b.*:) +$/.test(before) ? ["action", "effect"] : [];
}

/** The kinds of name that may follow some words. Those that come last in a line decide. @type {[RegExp, string[]][]} */
const CUES = [
  [/\b(monsters|meet|ally|defeat|make|parley with|part from)\b|^ +[\d-]+:/g, ["monster"]],
  [/\b(holds|treasure|price|give|take|has|pays|get|sell|key|and)\b/g, ["item", "magic item", "spell"]],
  [/\b(join|leave|death of|with)\b/g, ["person", "class"]],
  [/\b(if|unless|needs|not|or|and|set|unset|count|since)\b/g, ["flag"]],
  [/^(monster|item|spell|class|person)\b.*:/g, ["monster", "item", "magic item", "spell", "class"]],
];

/** @param {string} before */
function kindsOfNameAfter(before) {
  const ends = CUES.map(([cue]) => [...before.matchAll(cue)].map((found) => found.index + found[0].length).at(-1) ?? 0);
  return CUES.flatMap(([, kinds], index) => (ends[index] > 0 && ends[index] === Math.max(...ends) ? kinds : []));
}

/** The flags are whatever is set or counted. @param {string} text */
const flagsIn = (text) => new Set([...text.matchAll(/(?:^|[:;]) *(?:set|count) +(\w+)/gm)].map(([, flag]) => flag));

/** @param {() => Vocabulary} vocabulary */
export function completionFrom(vocabulary) {
  /** @param {CompletionContext} context */
  return ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const typed = line.text.slice(0, pos - line.from);
    if (syntaxTree(state).resolveInner(pos, -1).name === "string" || isFreeText(typed)) return null;

    const { grammar, names } = vocabulary();
    const before = typed.replace(/[\w+'-]*$/, "");
    const forms = partsOfSpeechAfter(before).flatMap((part) => grammar[part].map((form) => ofForm(form, part)));
    /** @type {Completion[]} */
    const named = kindsOfNameAfter(before).flatMap((kind) =>
      [...(names[kind] ?? flagsIn(state.doc.toString()))].map((label) => ({ label, detail: kind })),
    );
    // A name may be several words, of which the first have been typed.
    const starts = [...typed.matchAll(/(?<![\w'])[a-z]/gi)].map(({ index }) => index).slice(-LONGEST_NAME_IN_WORDS);
    const begins = (/** @type {number} */ at) =>
      named.some(({ label }) => label.toLowerCase().startsWith(typed.slice(at).toLowerCase()));
    const start = starts.find(begins) ?? before.length;
    if (!explicit && !/^[a-z]./i.test(typed.slice(start))) return null;
    return { from: line.from + start, options: start === before.length ? [...forms, ...named] : named };
  };
}

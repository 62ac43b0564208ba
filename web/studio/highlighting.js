// Colours the adventure language by the shape of its lines. Only the engine knows what they mean.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

/** @import { StringStream } from "@codemirror/language" */
/** `prose` is the indent of a clause whose text runs on. @typedef {{within: "map" | "prose" | "words", prose: number}} State */

const PROSE =
  /^(text|note|description|hook|refusal|success|asks|failure|found|emptied|done|failed|say|win|lose)\b[^:"]*:/;
export const MAP_LINE = /^(\s*\+(---|[-\w ]{3}|$)|\s*[|~]| {4,}[A-Za-z] .*\|$)/;

/** A line of a hex map has a hex's outline in it, or else several letters and no word. */
const HEX_LINE = /^\s[^:]*(___|\/[ >][^ ][ @*#]?\\)|^\s[ \d]*(>?[A-Z.~][@*#]?( +|$)){2,}$/;

/** @param {string} line */
const isDrawn = (line) => MAP_LINE.test(line) || HEX_LINE.test(line);

/** @param {StringStream} stream */
function ofMap(stream) {
  if (stream.match(/^[-+|./\\_ ]+/)) return "contentSeparator";
  if (stream.match(/^\d+/)) return "number";
  stream.next();
  return "keyword";
}

/** @param {StringStream} stream @param {State} state */
function ofFirstWord(stream, state) {
  const indent = stream.indentation();
  if (stream.match(PROSE, false)) {
    state.prose = indent;
    stream.match(/^\w+/);
    return indent === 0 ? "heading" : "propertyName";
  }
  if (indent === 0) return stream.match(/^[\w-]+/) && "heading";
  return stream.match(/^[a-z_]+(?= *:)/i) ? "propertyName" : stream.match(/^[a-z]+/i) && "keyword";
}

/** @param {StringStream} stream @param {State} state */
function ofWords(stream, state) {
  if (state.prose >= 0 && stream.eat(":")) state.within = "prose";
  else if (stream.match(/^["“](\\.|[^"”])*["”]?/)) return "string";
  else if (stream.match(/^[+-]?\d+(d\d+)?([+×x-]\d+)?\b/)) return "number";
  else if (stream.match(/^(if|unless|and|or|not|again|else|within|along)\b/)) return "keyword";
  else if (stream.match(/^; *[a-z]+/)) return "keyword";
  else if (!stream.match(/^[\w']+/)) stream.next();
  return null;
}

const language = StreamLanguage.define({
  startState: () => /** @type {State} */ ({ within: "words", prose: -1 }),
  token(stream, state) {
    if (stream.sol()) {
      const runsOn = state.prose >= 0 && stream.indentation() > state.prose;
      if (!runsOn) state.prose = -1;
      state.within = runsOn ? "prose" : isDrawn(stream.string) ? "map" : "words";
    }
    const isFirst = stream.string.slice(0, stream.pos).trim() === "";
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return "comment";
    if (state.within === "map") return ofMap(stream);
    if (state.within === "prose") return stream.match(/^\S+/) ? "string" : null;
    return (isFirst && ofFirstWord(stream, state)) || ofWords(stream, state);
  },
  languageData: { commentTokens: { line: "//" } },
});

const colours = HighlightStyle.define([
  { tag: tags.heading, color: "var(--gold)", fontWeight: "bold" },
  { tag: tags.propertyName, color: "var(--gold)" },
  { tag: tags.keyword, color: "var(--blood)" },
  { tag: tags.string, color: "var(--story)" },
  { tag: tags.number, color: "var(--life)" },
  { tag: [tags.comment, tags.contentSeparator], color: "var(--faint)" },
]);

export const highlighting = [language, syntaxHighlighting(colours)];

/** Whether what is typed at the end of this is prose, a comment or a map. @param {string} line */
export function isFreeText(line) {
  return PROSE.test(line.trimStart()) || isDrawn(line) || /\/\/|["“]/.test(line.replace(/["“][^"”]*["”]/g, ""));
}

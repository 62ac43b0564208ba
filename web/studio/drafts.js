// The sheet of drafts, and of what a new one may start from.

import { button, element, menuOf } from "../client/dom.js";
import { levelsTo, whileMaking, wishFields } from "../client/dungeons.js";
import { confirm } from "../client/forms.js";
import { notify } from "../client/notice.js";
import { choiceOf, showChoices } from "../client/sheets.js";
import { randomSeed } from "../engine/engine.js";
import { showTrouble } from "../page/files.js";
import { allDrafts, deleteDraft } from "../page/store.js";
import { Draft } from "./draft.js";

/** @import { Studio } from "./studio.js" */

/** @param {string} text */
const nameIn = (text) => /^name: *(.+)/m.exec(text)?.[1] ?? "Untitled";

/** Without its first lines, which are about the command line. @param {import("../engine/engine.js").Engine} engine */
export function starterDraft(engine) {
  return Draft.fresh("adventure.txt", engine.ask({ query: "bundled" }).starter.replace(/^.*?(?=\/\/ Marks)/s, ""));
}

/** @param {Studio} studio */
export async function showDrafts(studio) {
  await studio.draft.isKept();
  const rows = (await allDrafts().catch(() => [])).map((record) => {
    const written = new Date(record.written).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const note = `${record.name}, ${record.text.split("\n").length} lines, ${written}`;
    if (record.id === studio.draft.record.id) return choiceOf(nameIn(record.text), `${note}: open now`, () => {});
    const open = choiceOf(nameIn(record.text), note, () => studio.turnTo(() => new Draft(record)), record.id);
    const remove = () => deleteDraft(record.id).then(() => showDrafts(studio), notify);
    const ask = () => confirm(`Delete ${nameIn(record.text)} for good? ${note}.`, remove);
    return element("div", "saved", open, button("Delete", ask, "", `delete ${record.id}`));
  });
  const contents = rows.length > 0 ? rows : [element("p", "faint", "Whatever you change is kept here.")];
  showChoices("Drafts in this browser", contents);
}

/** @param {Studio} studio */
function showWish(studio) {
  const { fields, wish } = wishFields();
  /** @type {string[]} */
  const themes = /** @type {any} */ (studio.engine.schema("desk")).$defs.Generate.properties.theme.anyOf[0].enum;
  const theme = menuOf("Theme", { "": "any", ...Object.fromEntries(themes.map((one) => [one, one])) });
  const rate = menuOf("Won", {
    "67%": "two times in three",
    "90%": "nine in ten",
    "50%": "half",
    "30%": "three in ten",
  });
  const scale = menuOf("Make", { "": "one dungeon", region: "a region with four" });
  const make = async () => {
    const choices = {
      ...wish(),
      region: scale.select.value === "region",
      theme: theme.select.value || null,
      win_rate: rate.select.value,
      seed: randomSeed(),
    };
    const made = await whileMaking((signal) => studio.ask(signal, { query: "generate", ...choices }));
    if (made) studio.turnTo(() => Draft.fresh(`${made.name}.txt`, made.words), true);
  };
  showChoices("A new dungeon", [
    element("div", "row", ...fields, theme.field, rate.field, scale.field),
    button("Make it", make, "primary"),
  ]);
}

/** @param {Studio} studio @param {string} name @param {string} text Another tool's map. */
export function showImport(studio, name, text) {
  const level = menuOf("Party's level", levelsTo(14));
  const bring = async (/** @type {boolean} */ stock) => {
    const question = { query: "import", text, stock, level: Number(level.select.value), seed: randomSeed() };
    try {
      const { words, losses } = await studio.ask(new AbortController().signal, question);
      await studio.turnTo(() => Draft.fresh(`${name.replace(/\.\w+$/, "")}.txt`, words), true);
      if (losses.length > 0 && studio.draft.record.text === words) showTrouble("Not carried over as they were", losses);
    } catch (error) {
      showTrouble(`${name} could not be imported`, /** @type {Error} */ (error).message.split("\n"));
    }
  };
  showChoices(`Import ${name}`, [
    element("div", "row", level.field),
    choiceOf("Stock it", "With inhabitants, treasure, text and a quest", () => bring(true)),
    choiceOf("Only the map and its notes", "For you to fill", () => bring(false)),
  ]);
}

/** @param {Studio} studio */
export function showBeginnings(studio) {
  /** @type {Record<string, string>} */
  const { starter, campaign: _, ...bundled } = studio.engine.ask({ query: "bundled" });
  const contents = [
    choiceOf(nameIn(starter), "Five rooms to start from", () => studio.turnTo(() => starterDraft(studio.engine))),
    choiceOf("A new dungeon", "Generated, proved and tuned, for you to take further", () => showWish(studio)),
    ...Object.entries(bundled).map(([name, text]) =>
      choiceOf(nameIn(text), "A copy of the bundled module", () =>
        studio.turnTo(() => Draft.fresh(`${name}.txt`, text)),
      ),
    ),
  ];
  showChoices("A new draft", contents);
}

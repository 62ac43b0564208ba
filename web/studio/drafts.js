// The sheet of drafts, and of what a new one may start from.

import { button, element } from "../client/dom.js";
import { confirm } from "../client/forms.js";
import { notify } from "../client/notice.js";
import { keepSheets, showOnly } from "../client/sheets.js";
import { allDrafts, deleteDraft } from "../page/store.js";
import { Draft } from "./draft.js";

/** @import { Studio } from "./studio.js" */

/** @param {string} label @param {string} note @param {() => unknown} act */
export function choice(label, note, act) {
  const made = button(
    "",
    () => {
      keepSheets(0);
      act();
    },
    "choice",
    label + note,
  );
  made.append(element("span", "label", label), element("small", "", note));
  return made;
}

/** @param {string} text */
const nameIn = (text) => /^name: *(.+)/m.exec(text)?.[1] ?? "Untitled";

/** @param {Studio} studio */
export async function showDrafts(studio) {
  await studio.draft.isKept();
  const rows = (await allDrafts().catch(() => [])).map((record) => {
    const written = new Date(record.written).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const note = `${record.name}, ${record.text.split("\n").length} lines, ${written}`;
    if (record.id === studio.draft.record.id) return choice(nameIn(record.text), `${note}: open now`, () => {});
    const open = choice(nameIn(record.text), note, () => studio.turnTo(() => new Draft(record)));
    const remove = () => deleteDraft(record.id).then(() => showDrafts(studio), notify);
    const ask = () => confirm(`Delete ${nameIn(record.text)} for good? ${note}.`, remove);
    return element("div", "saved", open, button("Delete", ask, "", `delete ${record.id}`));
  });
  const contents = rows.length > 0 ? rows : [element("p", "faint", "Whatever you change is kept here.")];
  showOnly({ draw: () => ({ title: "Drafts in this browser", contents }) });
}

/** @param {Studio} studio */
export function showBeginnings(studio) {
  /** @type {Record<string, string>} */
  const { starter, ...bundled } = studio.engine.ask({ query: "bundled" });
  const from = (/** @type {string} */ name, /** @type {string} */ text, /** @type {string} */ note) =>
    choice(nameIn(text), note, () => studio.turnTo(() => Draft.fresh(`${name}.txt`, text)));
  const contents = [
    from("adventure", starter, "Five rooms to start from"),
    ...Object.entries(bundled).map(([name, text]) => from(name, text, "A copy of the bundled module")),
  ];
  showOnly({ draw: () => ({ title: "A new draft", contents }) });
}

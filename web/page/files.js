// Files in and out of the page.

import { element } from "../client/dom.js";
import { showChoices } from "../client/sheets.js";

/** @typedef {{name: string, text: string}} TextFile */

const LARGEST_MB = 64;

/** @param {string} name @param {string} text */
export function download(name, text) {
  // Whatever it holds, the browser is not to show it as part of this page.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} title @param {string[]} lines The engine's, which call a file by its kind. */
export function showTrouble(title, lines) {
  showChoices(
    title,
    lines.map((line) => element("p", "", line.replace(/^(adventure|party|save|map):(\d+):\d+/, "Line $2"))),
  );
}

/** @param {File} file @returns {Promise<TextFile>} */
async function textOf(file) {
  if (file.size > LARGEST_MB << 20) throw new Error(`It is past the limit of ${LARGEST_MB} MB.`);
  const bytes = await file.arrayBuffer();
  try {
    return { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error("It is not text in UTF-8. If it is text, save it again with that encoding.");
  }
}

/** @param {File | undefined} file @param {(file: TextFile) => unknown} open */
function hand(file, open) {
  if (!file) return;
  textOf(file)
    .then(open)
    .catch((error) => showTrouble(`${file.name} could not be opened`, error.message.split("\n")));
}

/** @param {(file: TextFile) => unknown} open */
export function chooseFile(open) {
  const input = Object.assign(element("input"), { type: "file" });
  input.addEventListener("change", () => hand(input.files?.[0], open));
  input.click();
}

/** Anywhere on the page, and before an editor can take it for text. @param {(file: TextFile) => unknown} open */
export function takeDrops(open) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") hand(event.dataTransfer.files[0], open);
  };
  addEventListener("dragover", take, { capture: true });
  addEventListener("drop", take, { capture: true });
}

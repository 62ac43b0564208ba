// The studio: words on one side, and on the other all that follows from them.

import { button, byId } from "../client/dom.js";
import { confirm } from "../client/forms.js";
import { listenToKeys } from "../client/keys.js";
import { notify } from "../client/notice.js";
import { recall } from "../client/pocket.js";
import { chooseFile, download, showTrouble } from "../page/files.js";
import { allDrafts } from "../page/store.js";
import { Draft } from "./draft.js";
import { showBeginnings, showDrafts, showImport, starterDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { Hand } from "./hand.js";
import { Maps } from "./maps.js";
import { Odds } from "./odds.js";
import { blankPage, parts } from "./parts.js";
import { Printing } from "./printing.js";
import { Rehearsal } from "./rehearsal.js";
import { showVerdict, showVerdictAs } from "./verdict.js";

/** @import { Adventure, Engine } from "../engine/engine.js" */

// How long the keys must rest before the map is drawn, and then before anything is said to be wrong.
const MAP_MILLISECONDS = 120;
const VERDICT_MILLISECONDS = 350;
const PANES = { write: "Write", proof: "Map and odds", play: "Play", print: "Print", guide: "Guide" };

/** @param {number} milliseconds @param {AbortSignal} signal */
async function rest(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal.throwIfAborted();
}

export class Studio {
  #review = new AbortController();
  /** @type {import("./completion.js").Vocabulary} */
  #vocabulary;
  /** @type {{text: string, adventure?: Adventure} | undefined} */
  #loaded;
  #editor;
  #clerk;
  #checker;
  #maker;
  #odds;
  /** Those that are made afresh when they are shown. @type {Record<string, {show: (takesFocus: boolean) => void}>} */
  #panes;

  /** @param {Engine} engine @param {WebAssembly.Module} module @param {Draft} draft */
  constructor(engine, module, draft) {
    this.engine = engine;
    this.draft = draft;
    this.maps = new Maps((line) => this.#goTo(line));
    this.#vocabulary = engine.ask({ query: "outline", text: "" });
    this.#clerk = new Hand(module);
    this.#checker = new Hand(module);
    this.#maker = new Hand(module);
    this.#odds = new Odds(module, () => this.#reviewAfresh());
    this.#panes = { play: new Rehearsal(this), print: new Printing(this) };
    this.#editor = new Editor(byId("editor"), {
      onEdit: () => {
        this.draft.change({ text: this.#editor.text });
        this.#reviewAfresh();
      },
      onMove: () => this.maps.light(this.#editor.line),
      vocabulary: () => this.#vocabulary,
    });
    this.#addControls();
    this.#begin();
  }

  /** On this tab's draft, or else the latest. @param {Engine} engine @param {WebAssembly.Module} module */
  static async open(engine, module) {
    const drafts = await allDrafts().catch(() => []);
    const record = drafts.find(({ id }) => id === recall("draft")) ?? drafts[0];
    return new Studio(engine, module, record ? new Draft(record) : starterDraft(engine));
  }

  /** The name of its file, without the ending. */
  get stem() {
    return this.draft.record.name.replace(/\.\w+$/, "");
  }

  /** In a worker. @param {AbortSignal} signal @param {object} question */
  ask(signal, question) {
    return this.#maker.do(signal, "ask", question);
  }

  /** On the page's own engine. Nothing, while the words have a mistake. */
  adventure() {
    const { text } = this.draft.record;
    if (this.#loaded?.text !== text) {
      this.#loaded?.adventure?.free();
      this.#loaded = { text };
      try {
        this.#loaded.adventure = this.engine.adventure(text);
      } catch {} // The checker tells of it.
    }
    return this.#loaded.adventure;
  }

  /** A document is turned into words. @param {import("../page/files.js").TextFile} file */
  async open({ name, text }) {
    const { kind, in_words } = this.engine.ask({ query: "kind", text, name });
    if (kind === "map") return showImport(this, name, text);
    if (kind !== "adventure") throw new Error(`It is a ${kind}, and the studio opens adventures.`);
    const adventure = in_words ? undefined : this.engine.adventure(text);
    const words = adventure ? adventure.ask({ query: "words" }).text : text;
    await this.turnTo(() => Draft.fresh(adventure ? `${name.replace(/\.json$/i, "")}.txt` : name, words), true);
    if (adventure?.warnings.length) showTrouble("These were found in the document", adventure.warnings);
  }

  /** @param {() => Draft} next */
  async turnTo(next, isWorthKeeping = false) {
    const turn = () => {
      this.draft = next();
      if (isWorthKeeping) this.draft.change({});
      this.#begin();
    };
    if (await this.draft.isKept()) turn();
    else confirm("This browser has not kept the draft that is open. Go on, and lose it?", turn);
  }

  #begin() {
    this.#editor.open(this.draft.record.text);
    this.maps.show([]);
    this.#reviewAfresh();
  }

  #addControls() {
    const save = () => download(this.draft.record.name, this.draft.record.text);
    byId("files").append(
      button("New", () => showBeginnings(this)),
      button("Open", () => chooseFile((file) => this.open(file))),
      button("Drafts", () => showDrafts(this)),
      button("Save", save),
      button("Export", () => this.#export()),
    );
    for (const [pane, label] of Object.entries(PANES)) {
      byId("panes").append(button(label, () => this.#showPane(pane, true), "", pane));
    }
    for (const control of byId("studio").querySelectorAll("button")) control.dataset.harmless = "";
    byId("guide").innerHTML = parts.guide;
    // The address names what the page shows, so a link within the guide must not change it.
    byId("guide").addEventListener("click", (event) => {
      const target = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
      event.preventDefault();
      if (target) byId(target.slice(1)).scrollIntoView();
    });
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      save();
    });
    listenToKeys();
    this.#showPane("proof", false);
    this.#showPane("write", false);
  }

  /** On a narrow screen the words take turns with the rest. @param {string} pane @param {boolean} takesFocus */
  #showPane(pane, takesFocus) {
    const { dataset } = byId("studio");
    dataset.side = pane === "write" ? "words" : "pane";
    if (pane === "write") return;
    dataset.pane = pane;
    for (const tab of byId("panes").querySelectorAll("button")) tab.ariaPressed = String(tab.name === pane);
    this.#panes[pane]?.show(takesFocus);
  }

  /** @param {number} line @param {number} [column] */
  #goTo(line, column) {
    this.#showPane("write", false);
    this.#editor.goTo(line, column);
  }

  #export() {
    const page = this.adventure()?.ask({ query: "export", page: blankPage() }).page;
    if (!page) return notify("It cannot be exported until its mistakes are mended.");
    download(`${this.stem}.html`, page);
    notify("Send that file to anyone. It plays in a browser, with nothing installed.");
  }

  #reviewAfresh() {
    this.#review.abort();
    this.#review = new AbortController();
    const { signal } = this.#review;
    byId("studio").ariaBusy = "true";
    byId("odds").classList.add("stale");
    this.#reviewWords(signal, this.draft.record.text)
      .catch((error) => signal.aborted || Odds.say(error.message))
      .then(() => signal.aborted || byId("studio").removeAttribute("aria-busy"));
  }

  /** @param {AbortSignal} signal @param {string} text */
  async #reviewWords(signal, text) {
    await rest(MAP_MILLISECONDS, signal);
    const outline = await this.#clerk.do(signal, "ask", { query: "outline", text });
    const loads = outline.name !== null;
    this.maps.show(outline.levels, outline.region);
    if (loads) {
      this.#vocabulary = outline;
      document.title = `${outline.name} · Tenfoot studio`;
    }
    await rest(VERDICT_MILLISECONDS, signal);
    this.#panes[byId("studio").dataset.pane ?? ""]?.show(false);
    showVerdictAs("Checking…", "faint");
    Odds.say("");
    const checking = this.#checker.do(signal, "check", text).then((checked) => {
      this.#editor.mark(checked.findings);
      showVerdict(checked, (line, column) => this.#goTo(line, column));
    });
    await Promise.all([
      checking,
      loads && this.#odds.reckon(signal, text, this.#clerk, (maps) => this.maps.draw(maps)),
    ]);
  }
}

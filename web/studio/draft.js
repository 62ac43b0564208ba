// The words in the editor, stored at every change. Nothing that is opened or begun ever replaces another draft.

import { byId } from "../client/dom.js";
import { freshId } from "../client/host.js";
import { notify } from "../client/notice.js";
import { remember } from "../client/pocket.js";
import { Peril } from "../page/peril.js";
import { putDraft, UNSTORED } from "../page/store.js";

const peril = new Peril("This draft", "Save it as a file before you leave.");

export class Draft {
  #writing = Promise.resolve();
  #isWaiting = false;
  #isInPeril = false;

  /** @param {import("../page/store.js").Draft} record */
  constructor(record) {
    this.record = record;
    remember("draft", record.id);
    byId("kept").textContent = record.name;
  }

  /** It is first stored when it is changed. @param {string} name @param {string} text */
  static fresh(name, text) {
    return new Draft({ id: freshId(), revision: UNSTORED, name, text, written: Date.now() });
  }

  /** @param {Partial<import("../page/store.js").Draft>} changes */
  change(changes) {
    Object.assign(this.record, changes, { written: Date.now() });
    peril.guard();
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#writing = this.#writing.then(() => this.#write());
  }

  /** Whether all of it has been stored. */
  async isKept() {
    await this.#writing;
    return !this.#isInPeril;
  }

  async #write() {
    this.#isWaiting = false;
    const { record } = this;
    try {
      while (!(await putDraft({ ...record, revision: record.revision + 1 }, record.revision))) {
        Object.assign(record, { id: freshId(), revision: UNSTORED });
        remember("draft", record.id);
        notify("Another tab has changed this draft, so this one is now a copy. Both are under Drafts.");
      }
      record.revision++;
      this.#isInPeril = false;
      if (!this.#isWaiting) peril.end();
    } catch (error) {
      this.#isInPeril = true;
      peril.begin(error);
    }
    byId("kept").textContent = `${record.name}, ${this.#isInPeril ? "not kept" : "kept in this browser"}`;
  }
}

// The module as it would be on paper.

import { button, byId, element, menuOf } from "../client/dom.js";
import { download } from "../page/files.js";

export class Printing {
  #studio;
  #reader = menuOf("For", { referee: "the referee", players: "the players" });
  #frame = Object.assign(element("iframe"), { title: "The printed module" });

  /** @param {import("./studio.js").Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    this.#frame.sandbox.add("allow-same-origin", "allow-modals");
    this.#reader.select.addEventListener("change", () => this.show());
    const print = button("Print this", () => this.#frame.contentWindow?.print(), "primary");
    const keep = button("Download", () =>
      download(`${studio.stem}-${this.#reader.select.value}.html`, this.#frame.srcdoc),
    );
    byId("print").append(element("div", "row", print, keep, this.#reader.field), this.#frame);
  }

  show() {
    const page = this.#studio.adventure()?.print({ players: this.#reader.select.value === "players" });
    byId("print").classList.toggle("stale", !page);
    if (!page) return;
    const top = this.#frame.contentWindow?.scrollY ?? 0;
    this.#frame.addEventListener("load", () => this.#frame.contentWindow?.scrollTo({ top }), { once: true });
    this.#frame.srcdoc = page;
  }
}

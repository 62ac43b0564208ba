// The manual's pages for authors, as the studio shows them.

import { readFileSync } from "node:fs";
import { Marked } from "marked";

const PAGES = ["language", "regions", "authoring"];

/** @param {string} heading */
const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w ]/g, "")
    .replaceAll(" ", "-");

/** A link to a page that is not among them is only its words. */
export function guideHtml() {
  const render = (/** @type {string} */ page) =>
    new Marked({
      renderer: {
        heading({ tokens, depth, text }) {
          const id = `guide-${page}-${depth === 1 ? "" : slugOf(text)}`;
          return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
        },
        link({ href, tokens }) {
          const [file, anchor = ""] = href.split("#");
          const target = file.replace(".md", "") || page;
          const words = this.parser.parseInline(tokens);
          return PAGES.includes(target) ? `<a href="#guide-${target}-${anchor}">${words}</a>` : words;
        },
      },
    }).parse(readFileSync(`../docs/${page}.md`, "utf8"));
  return PAGES.map(render).join("");
}

// The whole page: the title with the bundled adventures, their games, and the studio.

import { button, byId, element } from "../client/dom.js";
import { start } from "../client/start.js";
import { Engine, randomSeed } from "../engine/engine.js";
import { compileEngine } from "../page/boot.js";
import { takeDrops } from "../page/files.js";
import { Home } from "../page/home.js";
import { Hand } from "./hand.js";
import { Studio } from "./studio.js";

const STUDIO_ADDRESS = "#studio";

class HomeWithStudio extends Home {
  #hand = new Hand(module);

  /** @type {import("../client/host.js").Host["generate"]} */
  generate = async (wish, signal) => {
    const question = { query: "generate", ...wish, ...(!wish.day && { seed: randomSeed() }) };
    return this.shelve(engine.adventure((await this.#hand.do(signal, "ask", question)).words));
  };
  cards() {
    const words = [
      element("h2", "", "The studio"),
      element(
        "p",
        "",
        "Write an adventure in words. See its map, whether it can be won and how deadly it is, as you type.",
      ),
    ];
    const write = button("Open the studio", () => location.assign(STUDIO_ADDRESS), "primary");
    return [element("section", "card stack", ...words, element("div", "row", write)), ...super.cards()];
  }
}

const module = await compileEngine("whole-engine");
const engine = await Engine.from(module);

if (location.hash === STUDIO_ADDRESS) {
  addEventListener("hashchange", () => location.reload());
  byId("studio").hidden = false;
  const studio = await Studio.open(engine, module);
  takeDrops((file) => studio.open(file));
} else {
  const home = new HomeWithStudio(engine);
  const { starter: _, campaign, ...bundled } = engine.ask({ query: "bundled" });
  for (const words of [...Object.values(bundled), campaign].reverse()) home.shelve(engine.adventure(words));
  takeDrops((file) => home.open(file));
  await start(home);
}

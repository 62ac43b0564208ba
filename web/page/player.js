// The script of an exported page, and of the studio's frame. Beside the studio's own script it has nothing to play.

import { listenToKeys } from "../client/keys.js";
import { learnPictures } from "../client/sprites.js";
import { start } from "../client/start.js";
import { showTable } from "../client/table.js";
import { Engine } from "../engine/engine.js";
import { compileEngine } from "./boot.js";
import { takeDrops } from "./files.js";
import { Home } from "./home.js";

/** @type {import("../studio/rehearsal.js").Staged | undefined} */
const staged = document.body.dataset.staged && /** @type {any} */ (frameElement).staged;
const embedded = document.getElementById("adventure")?.textContent;

if (staged) {
  listenToKeys();
  learnPictures(staged.catalog.pictures);
  // Or it would take the keys from an author who is typing.
  document.body.inert = !staged.takesFocus;
  await showTable(staged.table, staged.catalog);
  document.body.inert = false;
} else if (embedded) {
  const engine = await Engine.from(await compileEngine("engine"));
  const home = new Home(engine, engine.adventure(embedded));
  takeDrops((file) => home.open(file));
  await start(home);
}

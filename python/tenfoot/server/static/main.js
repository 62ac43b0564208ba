// Shows the game that the address names, or else the title page.

import { byId, dialog, notify } from "./dom.js";
import { Game } from "./game.js";
import { addressedSeat, keepSeat } from "./seats.js";
import { showTable } from "./table.js";
import { showTitle } from "./title.js";

async function resume() {
  const seat = addressedSeat();
  if (!seat) return false;
  const game = await Game.join(seat);
  keepSeat({ ...seat, title: `${game.view.adventure_name}, with ${game.view.party[0].name}` });
  history.replaceState(null, "", `#game=${seat.id}`);
  showTable(game);
  return true;
}

addEventListener("hashchange", () => location.reload());
byId("dialog-close").addEventListener("click", () => dialog.close());
if (!(await resume().catch(notify))) await showTitle().catch(notify);

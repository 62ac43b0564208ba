// Rolling a party, by the guide's questions. The answers outlast the dialog and a reload.

import { Form } from "./forms.js";
import { notify } from "./notice.js";
import { recall, remember } from "./pocket.js";
import { whileWaiting } from "./presses.js";
import { keepSheets, showOnly } from "./sheets.js";

/** `draft` is the name that is being typed. @typedef {{seed: number, answers: Api.choices.Answer[], draft: import("./forms.js").Draft}} Progress */

/** @param {import("./host.js").Host} host @param {Api.Offer} offer @param {(party: Api.party) => void} begin */
export function musterParty(host, offer, begin) {
  const key = `muster.${offer.id}`;
  const fresh = { seed: crypto.getRandomValues(new Uint32Array(1))[0], answers: [], draft: {} };
  /** @type {Progress} */
  let progress = recall(key) ?? fresh;
  const keep = () => remember(key, progress);

  /** @param {Progress} next */
  async function goOn(next) {
    const { menu, party } = await whileWaiting(host.muster(offer, next.seed, next.answers));
    if (party) {
      remember(key, null);
      return begin(party);
    }
    progress = next;
    keep();
    if (!menu) return;
    const form = new Form(menu, progress.draft, { act: ({ value }) => answer(value, menu), onFilled: keep });
    showOnly({ draw: () => ({ title: menu.title ?? "", contents: form.contents() }), onDismissal: takeBack });
  }

  /** @param {unknown} value @param {Api.choices.Menu} menu */
  function answer(value, menu) {
    const answers = [...progress.answers, /** @type {Api.choices.Answer} */ (value)];
    goOn({ ...progress, answers, draft: menu.blanks?.length ? {} : progress.draft }).catch(notify);
  }

  function takeBack() {
    const last = progress.answers.at(-1);
    if (!last) return keepSheets(0);
    const draft = last.name ? { "/name": { value: last.name, shown: last.name } } : progress.draft;
    goOn({ ...progress, answers: progress.answers.slice(0, -1), draft }).catch(notify);
  }

  goOn(progress).catch(notify);
}

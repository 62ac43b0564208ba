// The link with which a friend joins.

import { button, element } from "./dom.js";
import { notify } from "./notice.js";
import { showSheet } from "./sheets.js";

const ONLY_HERE =
  "This address works only on this machine. For friends elsewhere, start the server with --host 0.0.0.0, " +
  "and put this machine's address on your network into the link.";

function isOnlyOnThisMachine() {
  return /^(.+\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/.test(location.hostname);
}

/** @param {HTMLInputElement} link */
function copy(link) {
  link.select();
  // `navigator.clipboard` is missing from pages served over plain HTTP, as on a home network.
  notify(document.execCommand("copy") ? "The link is copied." : "The link is selected, for you to copy.");
}

/** What follows the # is never sent to a server. @param {import("./seats.js").Seat} seat */
export function showInvitation({ id, token }) {
  const url = new URL(`#game=${id}&token=${token}`, location.href).href;
  const draw = () => {
    const link = Object.assign(element("input"), { name: "link", value: url, readOnly: true });
    const share = button("Share", () => navigator.share({ title: document.title, url }).catch(() => {}));
    const ways = [button("Copy", () => copy(link), "primary"), ...("share" in navigator ? [share] : [])];
    const contents = [
      element("p", "", "Whoever opens this link plays this party with you."),
      ...(isOnlyOnThisMachine() ? [element("p", "gold", ONLY_HERE)] : []),
      element("label", "field", "Link", link),
      element("div", "row", ...ways),
    ];
    return { title: "Invite a friend", contents };
  };
  showSheet({ draw });
}

// Making and finding elements. Strings only ever become text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => unknown} press */
export function button(label, press, className = "") {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

/** @param {string} name @param {[value: string, label: string][]} options @param {string} chosen */
export function select(name, options, chosen) {
  const made = element(
    "select",
    "",
    ...options.map(([value, label]) => new Option(label, value, false, value === chosen)),
  );
  made.ariaLabel = name;
  return made;
}

/** @param {string} name @param {string} value */
export function input(name, value) {
  return Object.assign(element("input"), { ariaLabel: name, value });
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {HTMLElement} canvas */
export function brushOf(canvas) {
  const brush = canvas instanceof HTMLCanvasElement && canvas.getContext("2d");
  if (!brush) throw new Error("This browser cannot draw.");
  return brush;
}

/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  return brushOf(Object.assign(element("canvas"), { width, height }));
}

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @param {string} title @param {(Node | string)[]} contents */
export function showDialog(title, ...contents) {
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...contents);
  if (!dialog.open) dialog.showModal();
  const first = byId("dialog-body").querySelector(":scope > button, input");
  (first instanceof HTMLElement ? first : byId("dialog-close")).focus();
}

let noticeTimer = 0;

/** @param {unknown} trouble */
export function notify(trouble) {
  const notice = byId("notice");
  notice.textContent = trouble instanceof Error ? trouble.message : String(trouble);
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.hidden = true;
  }, 5000);
}

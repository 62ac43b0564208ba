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

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Its `name` is how the focus finds it again. @param {string} label @param {() => unknown} press */
export function button(label, press, className = "", name = label) {
  const made = Object.assign(element("button", className, label), { type: "button", name });
  made.addEventListener("click", press);
  return made;
}

/** A labelled list to choose from. @param {string} label @param {Record<string, string>} options Labels, by value. */
export function menuOf(label, options) {
  const select = Object.assign(element("select"), { name: label });
  for (const [value, shown] of Object.entries(options)) select.add(new Option(shown, value));
  return { select, field: element("label", "field", label, select) };
}

/** One of the guide's passages. @param {Api.choices.Passage} passage */
export function paragraph({ snippets, kind }) {
  return element("p", kind, ...snippets.map(({ text, tone }) => element("span", tone, text)));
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

/** What Tab would stop at. @param {Element} container */
export function controlsIn(container) {
  const controls = /** @type {NodeListOf<HTMLButtonElement | HTMLInputElement>} */ (
    container.querySelectorAll("button, input")
  );
  return [...controls].filter((control) => control.checkVisibility());
}

/** Draws afresh, and leaves the focus on the control of the same name. @param {Element} container @param {Node[]} contents */
export function redraw(container, contents) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...contents);
  if (!focused) return;
  const twin = controlsIn(container).find(({ name }) => name === focused.getAttribute("name"));
  twin?.focus({ preventScroll: true });
  if (twin instanceof HTMLInputElement && focused instanceof HTMLInputElement && twin.type === "text") {
    twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}

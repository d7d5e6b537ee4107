// Finding, making and filling elements. Text from Python or from a reader only ever goes in as text.

/**
 * The element with this `data-part`. The types of the parts are in types.d.ts.
 * @type {<Name extends string>(name: Name, within?: ParentNode) => Parts[Name]}
 */
export const part = (name, within = document) =>
  /** @type {any} */ (within.querySelector(`[data-part="${name}"]`));

/** The button with this `data-do`. @type {(name: string, within?: ParentNode) => HTMLElement} */
export const button = (name, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(`[data-do="${name}"]`));

/** @type {<Kind extends Element = HTMLInputElement>(selector: string, within?: ParentNode) => Kind[]} */
export const all = (selector, within = document) =>
  /** @type {any} */ ([...within.querySelectorAll(selector)]);

/**
 * Say what some buttons do, by their names. One that this page lacks is passed over.
 * @param {Record<string, (event: MouseEvent) => unknown>} actions
 * @param {ParentNode} [within]
 */
export function onPress(actions, within) {
  for (const [name, action] of Object.entries(actions)) {
    const found = button(name, within);
    if (found) found.onclick = action;
  }
}

/**
 * An action that a double click must not do twice.
 * @param {() => unknown} action
 */
export function once(action) {
  let isBusy = false;
  return async (/** @type {MouseEvent} */ { detail }) => {
    if (isBusy || detail > 1) return;
    isBusy = true;
    try {
      await action();
    } finally {
      isBusy = false;
    }
  };
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** @type {(name: string, label: string, action: (event: MouseEvent) => unknown) => HTMLElement} */
export function makeButton(name, label, action) {
  const made = make("button", { type: "button", "data-do": name }, label);
  made.onclick = action;
  return made;
}

/** A new copy of what is in one of the page's templates. @param {string} name */
export function copyOf(name) {
  const template = /** @type {HTMLTemplateElement} */ (part(`${name}-template`));
  return /** @type {HTMLElement} */ (document.importNode(template.content.children[0], true));
}

// The next four touch only what has changed. A browser draws again whatever is touched, and a
// screen reader says it again.

/** @type {<Kind extends Element>(element: Kind, values: Record<string, unknown>) => Kind} */
export function setAttributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/** @type {(element: Element, words: string) => void} */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * Give each named part its words, or say with true or false whether it is on show.
 * @param {Record<string, string | boolean>} parts
 * @param {ParentNode} [within]
 */
export function show(parts, within) {
  for (const [name, value] of Object.entries(parts)) {
    if (typeof value === "boolean") part(name, within).hidden = !value;
    else say(part(name, within), value);
  }
}

/** @type {WeakMap<Element, string>} */
const listed = new WeakMap();

/**
 * Fill a holder with one element for each item.
 * @type {<Item>(holder: Element, items: Item[], draw: (item: Item, index: number) => Node) => void}
 */
export function list(holder, items, draw) {
  const wanted = JSON.stringify(items);
  if (listed.get(holder) !== wanted) holder.replaceChildren(...items.map(draw));
  listed.set(holder, wanted);
}

/** @type {(menu: HTMLSelectElement, choices: Choice[], chosen: string) => void} */
export function offer(menu, choices, chosen) {
  list(menu, choices, ([value, label]) => new Option(label, value));
  menu.value = chosen;
}

/**
 * Greys a button out, but leaves it the keyboard's focus.
 * @type {(control: Element, usable: boolean) => void}
 */
export function enable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/**
 * Hear each new width of an element, while it is on show.
 * @type {(element: Element, changed: () => void) => void}
 */
export function watchWidth(element, changed) {
  let width = element.clientWidth;
  new ResizeObserver(() => {
    if ([0, width].includes(element.clientWidth)) return;
    width = element.clientWidth;
    changed();
  }).observe(element);
}

/** What follows the # in the address, unless it only names a place on the page. */
export function fragment() {
  const text = location.hash.slice(1);
  return document.getElementById(text) ? null : text;
}

/** This page's address, with other text after its #. @param {string} text */
export function addressWith(text) {
  return text ? `#${text}` : location.pathname + location.search;
}

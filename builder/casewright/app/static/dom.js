// Builds elements. Strings only ever become text nodes, so nobody's words can become markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export const h = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replaces the content. Lists are flattened, and false, null and "" are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const kbd = (key) => h("kbd", null, key);

/** Makes a button that a click does not focus, so that Space and Enter do not press it again. */
export const button = (attributes, ...children) =>
  h("button", { type: "button", onmousedown: (event) => event.preventDefault(), ...attributes }, children);

export const spaced = (name) => name.replaceAll("_", " ");

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** Shows what the server has put between backticks as code. */
export const coded = (text) => text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? h("code", null, piece) : piece));

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

let fading;

/** Shows a message. An error stays until the next message or screen. */
export function notify(text, error = false) {
  const notice = document.getElementById("notice");
  clearTimeout(fading);
  fill(notice, coded(text ?? "")).hidden = !text;
  notice.className = error ? "error" : "";
  if (text && !error) fading = setTimeout(notify, 2500);
}

// Small pieces that the grid and the details share. Report data only ever becomes text nodes.

const report = JSON.parse(document.getElementById("data").textContent);

const SYMBOLS = {
  passed: "✓", conforms: "✓", failed: "✗", fails: "✗", known: "!", partial: "◐",
  incomplete: "…", unsupported: "–", not_run: "·", untested: "·",
};

const byId = (id) => document.getElementById(id);
const isFailure = (result) => result === "failed" || result === "known";
const word = (result) => result.replace("_", " ");
const duration = (seconds) =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

function badge(result, label = word(result), tag = "span", attributes = {}) {
  return element(tag, { class: `badge ${result}`, ...attributes },
    element("span", { "aria-hidden": "true" }, `${SYMBOLS[result]} `), label);
}

// Spells out invisible characters as the other reports do.
function visible(text) {
  const names = { "\r": "CR", "\t": "TAB", "\x1b": "ESC" };
  const code = (character) => character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  return text.replace(/(?![ \n])[\p{C}\p{Z}]/gu, (found) => `<${names[found] ?? `U+${code(found)}`}>`);
}

// A title is Markdown only in its code spans.
const titleView = (title) =>
  title.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("samp", {}, part) : part));

function tally(summary) {
  return ["passed", "failed", "known", "unsupported"]
    .filter((status) => summary[status] > 0 || status === "passed")
    .map((status) => `${summary[status]}\u00a0${status}`)
    .join(", ");
}

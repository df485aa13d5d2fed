// What printing/play.py gives the script, and ways to add to the page. Text is only ever added as text.
// Whatever has the class `play` is left out when the page is printed.

const settings = JSON.parse(document.currentScript.dataset.settings);

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const say = (id, values = {}) => settings.phrases[id].replace(/%(\w+)/g, (blank, name) => values[name] ?? blank);
const plainText = (node) => node?.textContent.replace(/☐|_{3,}/g, "").replace(/\s+/g, " ").trim() ?? "";

function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function button(label, onclick) {
  return Object.assign(make("button", { type: "button" }, label), { onclick });
}

// Put `replace(match)` in the place of each match in an element's own text, unless it gives nothing.
function replaceText(parent, pattern, replace) {
  for (const text of [...parent.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = replace(match);
      if (!replacement) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(replacement);
    }
  }
}

function linkContents(node, id) {
  if (node && document.getElementById(id)) node.append(make("a", { href: `#${id}` }, ...node.childNodes));
}

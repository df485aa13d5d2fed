// A room or a town's place on a map leads to its entry. The drawing gives its outline as `data-area`.

function svgPart(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

for (const map of all("figure > svg:has([data-entry])")) {
  for (const { dataset, parentNode } of all("[data-entry]", map)) {
    const name = plainText(document.getElementById(dataset.entry)?.querySelector("h3"));
    const link = { href: `#${dataset.entry}`, class: "play area", "aria-label": name };
    if (name) parentNode.append(svgPart("a", link, svgPart("path", { d: dataset.area })));
  }
  // An image may hold no links.
  map.setAttribute("role", "group");

  const figure = map.parentNode;
  const zoom = button(say("enlarge"), () => {
    zoom.textContent = say(figure.classList.toggle("enlarged") ? "shrink" : "enlarge");
    figure.scrollTo((figure.scrollWidth - figure.clientWidth) / 2, (figure.scrollHeight - figure.clientHeight) / 2);
  });
  figure.before(make("div", { class: "play zoom" }, zoom));
}

for (const line of all(".town-key li")) linkContents(line, `place-${plainText(line.firstChild)}`);

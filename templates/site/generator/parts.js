// Rolling a room or a person again, and renaming: from a list beside the pages, and from the pages themselves.

const PENCIL = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const IN_DOCUMENT = `
  .change { float: right; display: flex; gap: 6px; margin: -5px 0 0 8px; }
  .sheet .change { margin-top: 6px; }
  .change button { width: 36px; height: 36px; padding: 6px; border: 1px solid; border-radius: 50%;
    background: none; color: light-dark(#9e2a17, #f09a78); cursor: pointer; }
  .change button:hover, .change button:focus-visible { background: #9e2a17; color: #fff; }
  .change svg { display: block; width: 22px; height: 22px; fill: none; stroke: currentColor; stroke-width: 1.4;
    stroke-linejoin: round; }
  @media print { .change { display: none; } }`;

const parts = {
  panel: generator.querySelector(".parts"),
  list: [],
  // Called with the name and the value that an edit has in the address.
  onEdit: () => {},

  show(list) {
    this.list = list.map((part) => ({ ...part, id: `${part.group}/${part.number}` }));
    const focused = this.panel.contains(document.activeElement) && document.activeElement.id;
    const groups = Map.groupBy(this.list, (part) => part.group);
    this.panel.hidden = !list.length;
    this.panel.querySelector("summary").textContent = PHRASES[groups.has("room") ? "change_all" : "change_people"];
    const lists = [...groups].flatMap(([group, members]) => [
      element("p", "", PHRASES.groups[group]),
      element("ul", "", ...members.map((part) => this.row(part))),
    ]);
    this.panel.querySelector("div").replaceChildren(...lists);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  },

  row(part) {
    let name = element("span", "", part.name);
    if (part.group !== "room") {
      name = Object.assign(element("input"), { id: `name-${part.id}`, value: part.name, spellcheck: false });
      name.ariaLabel = say(PHRASES.name, part);
      name.onchange = () => this.onEdit("name", `${part.id}:${name.value.trim()}`, part.id);
    }
    return element("li", "", element("b", "", part.number), name, part.rerolls ? this.die(part) : "");
  },

  die(part) {
    const button = this.button(generator.dataset.die, say(PHRASES.reroll, part));
    return Object.assign(button, { id: `reroll-${part.id}`, onclick: () => this.onEdit("reroll", part.id, part.id) });
  },

  pencil(part) {
    const onclick = () => {
      const name = prompt(PHRASES.new_name, part.name)?.trim() ?? part.name;
      if (name !== part.name) this.onEdit("name", `${part.id}:${name}`, part.id);
    };
    return Object.assign(this.button(PENCIL, say(PHRASES.rename, part)), { onclick });
  },

  button(path, title) {
    const button = Object.assign(element("button"), { type: "button", title, ariaLabel: title });
    button.innerHTML = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
    return button;
  },

  // The buttons are only in the frame: neither the download nor the print has them.
  addButtons(page) {
    page.head.append(element("style", "", IN_DOCUMENT));
    const headings = [...page.querySelectorAll(".sheet h1, .cards h3")];
    const plain = (heading) => heading.textContent.replace(/\s+/g, " ").trim();
    for (const part of this.list) {
      const isRoom = part.group === "room";
      const at = headings.findIndex((each) => [part.name, `${part.number}. ${part.name}`].includes(plain(each)));
      part.heading = isRoom ? page.querySelector(`#room-${part.number} h3`) : at >= 0 && headings.splice(at, 1)[0];
      const buttons = element("span", "change", isRoom ? "" : this.pencil(part), part.rerolls ? this.die(part) : "");
      if (part.heading) part.heading.before(buttons);
    }
  },

  // Turn to the document that has a part, and draw the eye to it.
  async reveal(id, takesFocus) {
    const part = this.list.find((each) => each.id === id);
    if (!part) return;
    const isSheet = ({ text }) => text.includes('<section class="sheet');
    if (!part.heading) await viewer.open(part.group === "party" ? Math.max(0, viewer.game.documents.findIndex(isSheet)) : 0);
    if (!part.heading) return;
    const view = viewer.frame.contentWindow;
    const { top } = part.heading.getBoundingClientRect();
    if (top < 0 || top > view.innerHeight * 0.8) view.scrollBy(0, top - 60);
    if (takesFocus) part.heading.previousElementSibling.lastElementChild?.focus({ preventScroll: true });
    part.heading.closest("article, section")?.animate({ backgroundColor: ["#e2b56555", "#e2b56500"] }, 1500);
  },
};

viewer.onOpen = (page) => {
  parts.addButtons(page);
  page.addEventListener("keydown", printOnShortcut);
};
parts.panel.open = matchMedia("(min-width: 60rem)").matches;

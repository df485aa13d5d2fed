// The bar at the foot of the screen: the menu, the page's shortcuts, the choice of character and the way back.

const isShown = (node) => node.getClientRects().length > 0;
const bar = make("nav", { class: "play bar", "aria-label": say("menu") });
const menu = make("dialog", { class: "play menu", "aria-label": say("contents") });

// Where each jump started, and the link that made it.
const trail = [];
const back = button(say("back"), () => {
  const { top, link } = trail.pop();
  scrollTo(0, top);
  link?.focus({ preventScroll: true });
  back.disabled = !trail.length;
});
back.disabled = true;

function rememberPlace(link) {
  trail.push({ top: scrollY, link });
  back.disabled = false;
}

function jumpTo(target) {
  rememberPlace();
  target.tabIndex = -1;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

let chosenArea;
addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (!link) return;
  rememberPlace(link);
  // The map shows the room that was last opened, whichever link led there.
  const area = all(".area").find((each) => each.getAttribute("href") === link.getAttribute("href"));
  if (!area) return;
  chosenArea?.classList.remove("chosen");
  (chosenArea = area).classList.add("chosen");
});

// Of several maps, the one last used; of several wound tables, that of the sheet in view.
function shortcut(label) {
  return button(label, () => {
    const places = all("[data-shortcut]").filter((each) => each.dataset.shortcut === label && isShown(each));
    const inView = (each) => each.closest(".sheet")?.getBoundingClientRect().bottom > innerHeight / 2;
    jumpTo(places.find((each) => each.contains(chosenArea ?? null)) ?? places.find(inView) ?? places[0]);
  });
}

function nameOf(sheet) {
  const typed = sheet.querySelector("[name$=-name]");
  if (!typed) return plainText(sheet.querySelector("h1"));
  return typed.value.trim() || say("sheet", { n: sheets.indexOf(sheet) + 1 });
}

function characterChoice() {
  const options = sheets.map((sheet, at) => {
    const option = make("option", { value: at + 1 });
    marks.watch(() => nameOf(sheet), (name) => (option.textContent = name));
    return option;
  });
  const choice = make("select", { "aria-label": say("choose") }, make("option", { value: 0 }), ...options);
  choice.onchange = () => {
    marks.change({ character: Number(choice.value) });
    trail.length = 0;
    back.disabled = true;
    scrollTo(0, 0);
  };
  marks.watch(
    () => (sheets[marks.count("character") - 1] ? marks.count("character") : 0),
    (chosen) => {
      choice.value = chosen;
      choice.options[0].textContent = say(chosen ? "everyone" : "choose");
      sheets.forEach((sheet, at) => {
        for (const page of pagesOf(sheet)) page.classList.toggle("put-away", chosen > 0 && chosen !== at + 1);
      });
    },
  );
  return choice;
}

// A heading without its boxes and small print.
function headingText(heading) {
  const parts = [...heading.childNodes].filter((node) => !node.matches?.("small, .boxes"));
  return parts.map(plainText).join(" ").trim();
}

function contents() {
  const isParty = sheets.filter(isShown).length > 1;
  const headings = all(isParty ? ".sheet h1" : "h1, h2, .room[id] > h3").filter((each) => !menu.contains(each) && isShown(each));
  return headings.map((heading) => {
    const [text, room] = [isParty ? nameOf(heading.closest(".sheet")) : headingText(heading), heading.closest(".room")];
    const line = room ? make("a", { href: `#${room.id}` }, text) : button(text, () => jumpTo(heading));
    line.addEventListener("click", () => menu.close(), { capture: true });
    return make("li", { class: heading.localName }, line);
  });
}

// Clearing asks no question, since it can be undone until the next mark is made.
let cleared = null;
const canRestore = () => cleared !== null && marks.isEmpty();

function clearingPanel() {
  const clear = button("", () => {
    const restored = canRestore() ? cleared : {};
    cleared = marks.isEmpty() ? null : marks.values;
    marks.replace(restored);
  });
  const note = make("p");
  marks.watch(() => marks.isKept, (isKept) => (note.textContent = say(isKept ? "kept" : "not_kept")));
  marks.watch(canRestore, (can) => (clear.textContent = say(can ? "restore" : "clear")));
  return make("div", { class: "play clearing" }, note, clear);
}

const list = make("ul");
menu.append(make("div", { class: "top" }, make("h2", {}, say("contents")), button(say("close"), () => menu.close())), list);
menu.addEventListener("click", ({ target }) => target === menu && menu.close());

if (markOfRow.size || markOfField.size) {
  const warning = make("p", { class: "play warning", role: "status" }, say("not_kept"));
  marks.watch(() => marks.isKept, (isKept) => (warning.hidden = isKept));
  document.body.prepend(warning);
  document.body.append(clearingPanel());
  menu.append(clearingPanel());
}

const labels = new Set(all("[data-shortcut]").map((each) => each.dataset.shortcut));
bar.append(
  button(say("menu"), () => {
    list.replaceChildren(...contents());
    menu.showModal();
  }),
  ...(sheets.length > 1 ? [characterChoice()] : []),
  ...[...labels].map(shortcut),
  back,
);
document.body.append(bar, menu);

// What scrolls sideways must be within the keyboard's reach.
function findScrollers() {
  for (const each of all(".wide, .block, .band > div, .town .whole")) {
    if (each.scrollWidth > each.clientWidth) each.tabIndex = 0;
  }
}
document.fonts.ready.then(findScrollers);
addEventListener("resize", findScrollers);

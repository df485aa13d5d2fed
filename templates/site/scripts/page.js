// What the other scripts share, and each page's contents list, heading links, language links and wide tables.
"use strict";

const SITE = new URL(document.body.dataset.site, location.href);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function loadScripts(...names) {
  const load = (name) =>
    new Promise((onload, onerror) => {
      const src = new URL(`assets/${name}.js`, SITE);
      document.head.append(Object.assign(element("script"), { src, onload, onerror }));
    });
  return Promise.all(names.map(load));
}

function say(phrase, values) {
  return phrase.replace(/%(\w+)/g, (_, name) => String(values[name]).replace(/^-/, "−"));
}

// The last titles of a page cannot reach its top, so one that was asked for wins while it is in sight.
function titleBeingRead(titles) {
  const top = (title) => title.getBoundingClientRect().top;
  const asked = titles.find((each) => each.matches(":target") && top(each) > 0 && top(each) < innerHeight);
  return asked ?? titles.findLast((title) => top(title) < 140);
}

{
  // The contents list follows the reader.
  const links = [...document.querySelectorAll(".contents a")];
  const headings = links.map((link) => document.getElementById(link.getAttribute("href").slice(1)));
  const markPlace = () => {
    const place = titleBeingRead(headings);
    links.forEach((link, index) => link.classList.toggle("here", headings[index] === place));
  };
  addEventListener("scroll", markPlace, { passive: true });
  addEventListener("hashchange", markPlace);
  addEventListener("load", markPlace);

  for (const heading of document.querySelectorAll(".heading > [id]")) {
    const link = Object.assign(element("a", "anchor"), { href: `#${heading.id}`, tabIndex: -1 });
    link.setAttribute("aria-label", document.body.dataset.link);
    heading.after(link);
  }

  // Where the contents list does not stay in sight, a button leads back to it.
  const [contents, back] = [".contents", ".to-contents"].map((name) => document.querySelector(name));
  if (back) {
    const isFarBelow = () => contents.getBoundingClientRect().bottom < -innerHeight / 2;
    addEventListener("scroll", () => back.classList.toggle("needed", isFarBelow()), { passive: true });
  }

  // Another language opens at the same place: the entry that was asked for, or else the last title passed.
  for (const other of document.querySelectorAll(".language")) {
    const aim = () => {
      // A twin is a title's anchor in the other language. A project's copy of an earlier page.html has
      // them in its contents list.
      const listed = links.map((link, at) => [headings[at].id, link.dataset.twin]);
      const twins = other.dataset.twins ? JSON.parse(other.dataset.twins) : Object.fromEntries(listed);
      const titles = [...document.querySelectorAll(".page :is(h2, h3, h4, h5, h6, dt, th, b)[id]")];
      const place = titleBeingRead(titles.filter((title) => twins[title.id] !== null));
      other.hash = place ? (Object.hasOwn(twins, place.id) && twins[place.id]) || place.id : "";
    };
    for (const moment of ["pointerdown", "click"]) other.addEventListener(moment, aim);
    other.addEventListener("click", () => memory.keep("language", other.lang));
  }

  // A table too wide for the screen must scroll by keyboard too, and shows on which side it has more.
  const showMore = (box) => {
    box.classList.toggle("more-left", box.scrollLeft > 1);
    box.classList.toggle("more-right", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  };
  const measure = (box) => {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
    showMore(box);
  };
  for (const box of document.querySelectorAll(".scrolls, pre")) {
    // A table's width changes when the fonts arrive, though its box's does not.
    const watcher = new ResizeObserver(() => measure(box));
    [box, ...box.children].forEach((each) => watcher.observe(each));
    box.addEventListener("scroll", () => showMore(box), { passive: true });
  }
}

// What the other scripts share, and the small comforts of every page.
"use strict";

const SITE = new URL(document.body.dataset.site, location.href);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function say(phrase, values) {
  return phrase.replace(/%(\w+)/g, (_, name) => String(values[name]).replace(/^-/, "−"));
}

{
  // The contents list follows the reader.
  const links = [...document.querySelectorAll(".contents a")];
  const headings = links.map((link) => document.getElementById(link.getAttribute("href").slice(1)));
  const markPlace = () => {
    const top = (heading) => heading.getBoundingClientRect().top;
    // The last headings of a page cannot reach its top, so one that was asked for wins while it is in sight.
    const asked = headings.findIndex((each) => each.matches(":target") && top(each) > 0 && top(each) < innerHeight);
    const passed = asked >= 0 ? asked : headings.findLastIndex((heading) => top(heading) < 140);
    links.forEach((link, index) => link.classList.toggle("here", index === passed));
  };
  addEventListener("scroll", markPlace, { passive: true });
  addEventListener("hashchange", markPlace);
  addEventListener("load", markPlace);

  for (const heading of document.querySelectorAll(".heading > [id]")) {
    const link = Object.assign(element("a", "anchor"), { href: `#${heading.id}`, tabIndex: -1 });
    link.setAttribute("aria-label", document.body.dataset.link);
    heading.after(link);
  }

  // The other language opens at the same section.
  const other = document.querySelector(".language");
  other?.addEventListener("click", () => {
    other.hash = document.querySelector(".contents .here")?.dataset.twin ?? "";
  });

  // A table too wide for the screen must scroll by keyboard too.
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  document.querySelectorAll(".scrolls, pre").forEach((box) => watcher.observe(box));
}

// The search box. The index comes as a script, since a page at file:// may not fetch.
"use strict";

{
  const MOST_RESULTS = 12;
  const LONGEST_WAIT_MS = 20000;
  const form = document.querySelector(".search");
  const input = form.querySelector("input");
  const panel = form.querySelector(".found");
  const status = panel.querySelector("[role=status]");
  const list = panel.querySelector("ol");
  const retry = Object.assign(element("button", "", form.dataset.retry ?? "↻"), { type: "button" });
  let loading, finder;

  // After a failure, the next key or tap tries again.
  async function load() {
    const language = document.documentElement.lang;
    try {
      const scripts = loadScripts("minisearch", "finder", `stemmer-${language}`, `passages-${language}`);
      await Promise.race([scripts, new Promise((_, giveUp) => setTimeout(giveUp, LONGEST_WAIT_MS))]);
      finder = new Finder(PASSAGES, VOCABULARY);
    } catch {
      loading = null;
    }
  }

  function marked(text, isMatch) {
    return text.split(/([\p{L}\p{N}]+)/u).map((part) => (isMatch(part) ? element("mark", "", part) : part));
  }

  function excerpt(text, isMatch) {
    const parts = text.split(" ");
    const start = Math.max(0, parts.findIndex(isMatch) - 7);
    return `${start ? "…" : ""}${parts.slice(start, start + 22).join(" ")}${parts.length > start + 22 ? "…" : ""}`;
  }

  function resultItem({ passage, terms }) {
    const isMatch = (text) => finder.words(text).some((word) => finder.isAmong(terms, word));
    const link = element(
      "a",
      "",
      element("b", "", ...marked(passage.title, isMatch)),
      element("small", "", passage.place),
      element("span", "", ...marked(excerpt(passage.text, isMatch), isMatch)),
    );
    link.href = form.dataset.folder + passage.address;
    return element("li", "", link);
  }

  function display(results, ...message) {
    list.replaceChildren(...results.map(resultItem));
    status.replaceChildren(...message);
    panel.hidden = !input.value.trim();
    panel.scrollTop = 0;
  }

  async function show() {
    if (!finder) {
      display([], form.dataset.loading ?? "…");
      await (loading ??= load());
      if (!finder) return display([], form.dataset.failed ?? "", retry);
    }
    const results = finder.find(input.value).slice(0, MOST_RESULTS);
    display(results, results.length ? say(form.dataset.some, { count: results.length }) : form.dataset.none);
  }

  // The box is emptied, so that the next search starts afresh.
  function close() {
    input.value = "";
    panel.hidden = true;
  }

  input.addEventListener("focus", show);
  input.addEventListener("input", show);
  retry.addEventListener("click", () => {
    input.focus();
    show();
  });
  addEventListener("online", () => panel.hidden || show());
  list.addEventListener("click", close);
  // On a phone, the form's own veil lies over the page while there are results.
  form.addEventListener("click", (event) => event.target === form && close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await show();
    list.querySelector("a")?.click();
    if (panel.hidden) input.blur();
  });
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const stops = [input, ...list.querySelectorAll("a")];
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      close();
      input.focus();
    }
  });
  for (const leaving of ["pointerdown", "focusin"]) {
    document.addEventListener(leaving, (event) => form.contains(event.target) || close());
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, select, textarea")) {
      event.preventDefault();
      input.focus();
    }
  });
}

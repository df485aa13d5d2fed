// Runs before the page is drawn, so that a chosen theme or language never flashes the other one.
"use strict";

// A browser may refuse storage; the site then works and remembers nothing.
const memory = {
  recall(key) {
    try {
      return JSON.parse(localStorage.getItem(`circumrules:${key}`));
    } catch {
      return null;
    }
  },
  keep(key, value) {
    try {
      localStorage.setItem(`circumrules:${key}`, JSON.stringify(value));
    } catch {}
  },
};

{
  const root = document.documentElement;
  root.classList.add("scripted");
  root.dataset.theme = memory.recall("theme") ?? "auto";

  // Only the front door leads on to the chosen language: any other address already names one.
  const others = document.querySelector("meta[name=other-languages]")?.content.split(" ") ?? [];
  const [language, arrival] = [memory.recall("language"), performance.getEntriesByType("navigation")[0]?.type];
  if (others.includes(language) && arrival !== "back_forward" && !location.hash) {
    location.replace(`${language}/index.html`);
  }

  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".theme")?.addEventListener("click", () => {
      const dark = getComputedStyle(root).colorScheme === "dark";
      root.dataset.theme = dark ? "light" : "dark";
      memory.keep("theme", root.dataset.theme);
    });
  });
}

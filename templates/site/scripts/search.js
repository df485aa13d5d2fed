// Search with no server. The index comes as a script, since a page at file:// may not fetch.
"use strict";

{
  const MOST_RESULTS = 12;
  const WORD = /[\p{L}\p{N}]+/gu;
  const SMALL_WORDS = "{{small_words}}".split(" ");
  const form = document.querySelector(".search");
  const input = form.querySelector("input");
  const panel = form.querySelector(".found");
  const status = panel.querySelector("[role=status]");
  const list = panel.querySelector("ol");
  let loading;

  const words = (text) => text.toLowerCase().replaceAll("ё", "е").match(WORD) ?? [];
  const telling = (text) => words(text).filter((word) => !SMALL_WORDS.includes(word));

  // The stemmers leave «ловушек» apart from «ловушка», and "thief" from "thieves".
  const stems = new Map();
  function stemOf(word) {
    if (!stems.has(word)) stems.set(word, stem(word).replace(/(?<=...)[ое]к$/, "к").replace(/f$/, "v"));
    return stems.get(word);
  }

  const isAmong = (terms, word) => terms.includes(stemOf(word)) || terms.includes(word);

  function loadScript(name) {
    const src = new URL(`assets/${name}.js`, SITE);
    return new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }

  async function makeIndex() {
    const language = document.documentElement.lang;
    await Promise.all(["minisearch", `stemmer-${language}`, `passages-${language}`].map(loadScript));
    const index = new MiniSearch({
      fields: ["title", "joined", "keywords", "text"],
      tokenize: words,
      // Whole words are kept beside their stems, for a typo is nearer to the word.
      processTerm: (word) => [...new Set([stemOf(word), word])],
    });
    // "Fire Ball" is also typed as one word.
    const joined = (title) => (words(title).length === 2 ? words(title).join("") : "");
    index.addAll(PASSAGES.map((passage, id) => ({ id, joined: joined(passage.title), ...passage })));
    return index;
  }

  // A title that is all of what was asked for is worth more than any that only mentions it.
  function ranked(results, typed) {
    const score = ({ id, terms, score }) => {
      const title = telling(PASSAGES[id].title);
      const isAsked = title.every((word) => isAmong(terms, word));
      return score * PASSAGES[id].weight * (title.join("") === typed.join("") ? 8 : isAsked ? 4 : 1);
    };
    const best = results.map((result) => [score(result), result]).sort(([a], [b]) => b - a);
    const addresses = best.map(([, { id }]) => PASSAGES[id].address);
    return best.map(([, result]) => result).filter((_, at) => addresses.indexOf(addresses[at]) === at);
  }

  // All the words; failing that, all with typos allowed; failing that, any.
  function find(index, typed) {
    const stems = typed.map(stemOf);
    const nearly = typed.map((word, at) => ({ combineWith: "OR", queries: [...new Set([stems[at], word])] }));
    const fuzzy = (word) => (word.length > 4 ? 2 : word.length > 3 ? 1 : 0);
    const attempts = [
      { combineWith: "AND", queries: stems },
      { combineWith: "AND", queries: nearly, fuzzy },
      { combineWith: "OR", queries: nearly, fuzzy },
    ];
    const options = {
      processTerm: (word) => word,
      boost: { title: 6, joined: 3, keywords: 5 },
      prefix: (word) => word.length > 2 || typed.length === 1,
    };
    for (const attempt of attempts) {
      const results = index.search(attempt, options);
      if (results.length) return ranked(results, typed).slice(0, MOST_RESULTS);
    }
    return [];
  }

  function marked(text, isMatch) {
    return text.split(/([\p{L}\p{N}]+)/u).map((part) => (isMatch(part) ? element("mark", "", part) : part));
  }

  function excerpt(text, isMatch) {
    const parts = text.split(" ");
    const start = Math.max(0, parts.findIndex(isMatch) - 7);
    return `${start ? "…" : ""}${parts.slice(start, start + 22).join(" ")}${parts.length > start + 22 ? "…" : ""}`;
  }

  function resultItem({ id, terms }) {
    const passage = PASSAGES[id];
    const isMatch = (text) => words(text).some((word) => isAmong(terms, word));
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

  async function show() {
    const index = await (loading ??= makeIndex());
    const typed = (telling(input.value).length ? telling : words)(input.value).slice(0, 10);
    const results = typed.length ? find(index, typed) : [];
    list.replaceChildren(...results.map(resultItem));
    status.textContent = results.length ? say(form.dataset.some, { count: results.length }) : form.dataset.none;
    panel.hidden = !typed.length;
    panel.scrollTop = 0;
  }

  input.addEventListener("focus", show);
  input.addEventListener("input", show);
  list.addEventListener("click", () => (panel.hidden = true));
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
      input.value = "";
      input.focus();
      panel.hidden = true;
    }
  });
  for (const leaving of ["pointerdown", "focusin"]) {
    document.addEventListener(leaving, (event) => (panel.hidden ||= !form.contains(event.target)));
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, select, textarea")) {
      event.preventDefault();
      input.focus();
    }
  });
}

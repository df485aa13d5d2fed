// The marks of this document, by name. If the browser refuses to store them, they last as long as the page.

// Blank sheets are all alike, so each copy of the file keeps its own.
const storageKey = settings.key + (document.querySelector("input[name]") ? location.pathname : "");

const marks = {
  values: {},
  isKept: true,
  views: [],

  text(name) {
    return typeof this.values[name] === "string" ? this.values[name] : "";
  },

  count(name, otherwise = 0) {
    return Number.isInteger(this.values[name]) && this.values[name] >= 0 ? this.values[name] : otherwise;
  },

  isEmpty() {
    return !Object.keys(this.values).length;
  },

  change(changes) {
    this.replace({ ...this.values, ...changes });
  },

  replace(values) {
    this.values = values;
    try {
      if (this.isEmpty()) localStorage.removeItem(storageKey);
      else localStorage.setItem(storageKey, JSON.stringify(values));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
    this.show();
  },

  load() {
    try {
      this.values = { ...JSON.parse(localStorage.getItem(storageKey)) };
    } catch (error) {
      this.isKept = error instanceof SyntaxError;
    }
    this.show();
  },

  // `draw` is called now, and again whenever what `read` gives has changed.
  watch(read, draw) {
    let drawn;
    const view = () => {
      const now = read();
      if (now !== drawn) draw((drawn = now));
    };
    this.views.push(view);
    view();
  },

  show() {
    for (const view of this.views) view();
  },
};

marks.load();
// The same file may be open in another tab, and a page that comes back from history has heard nothing.
addEventListener("storage", ({ key }) => (key ?? storageKey) === storageKey && marks.load());
addEventListener("pageshow", (event) => event.persisted && marks.isKept && marks.load());

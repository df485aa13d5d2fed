// Showing a game's documents, one at a time, to read, print and download.

const stage = generator.querySelector(".stage");

const viewer = {
  game: null,
  place: 0,
  frame: null,
  fonts: null,
  // Called with each document once it is in the frame.
  onOpen: () => {},

  // Everything that can fail is done here, before `show` changes the page.
  async prepare() {
    this.fonts ??= await downloadText(ADDRESSES.fonts);
  },

  async show(game, about, { place = 0, keepsScroll = false } = {}) {
    this.game = game;
    stage.hidden = false;
    stage.querySelector(".about").textContent = about;
    stage.querySelector(".name").textContent = game.title;
    stage.querySelector(".warnings").replaceChildren(...game.warnings.map((text) => element("li", "", text)));
    stage.querySelector("[name=paper]").value = game.paper;
    const tabs = game.documents.map(({ label }, at) => {
      return Object.assign(element("button", "", label), { type: "button", onclick: () => this.open(at) });
    });
    stage.querySelector(".tabs").replaceChildren(...tabs);
    await this.open(place, keepsScroll);
  },

  async open(place, keepsScroll = false) {
    this.place = place;
    stage.querySelectorAll(".tabs button").forEach((tab, at) => tab.setAttribute("aria-pressed", at === place));
    const { label, text } = this.game.documents[place];
    const handout = text.replace("<!--fonts-->", () => this.fonts);
    const frame = Object.assign(element("iframe", "coming"), { title: label, handout, src: "roll.frame.html" });
    const old = this.frame?.isConnected ? this.frame : null;
    const top = keepsScroll && old ? old.contentWindow.scrollY : 0;
    this.frame = frame;
    stage.querySelector(".leaf").append(frame);
    this.offerDownloads();
    await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    if (!frame.contentDocument) throw new Failure("download");
    await Promise.allSettled([...frame.contentDocument.fonts].map((face) => face.load()));
    if (this.frame !== frame) return frame.remove();
    for (const other of stage.querySelectorAll("iframe:not(.coming)")) other.remove();
    this.onOpen(frame.contentDocument);
    frame.className = "";
    frame.contentDocument.documentElement.hidden = false;
    if (top) frame.contentWindow.scrollTo(0, top);
  },

  // None while another game is on its way: a link must never give the one before.
  offerDownloads() {
    const isOffered = this.game && !this.game.isExample && stage.ariaBusy !== "true";
    const offer = (link, name, text, type) => {
      URL.revokeObjectURL(link.href);
      link.hidden = !this.game || Boolean(this.game.isExample);
      for (const attribute of ["href", "download"]) link.removeAttribute(attribute);
      if (isOffered) Object.assign(link, { href: URL.createObjectURL(new Blob([text], { type })), download: name });
    };
    offer(stage.querySelector(".save"), this.game?.save.name, this.game?.save.text, "application/json");
    offer(stage.querySelector(".html"), this.game?.documents[this.place].name, this.frame?.handout, "text/html");
  },

  print() {
    this.frame.contentWindow.print();
  },
};

stage.querySelector("[name=print]").addEventListener("click", () => viewer.print());

// The browser's own command would print the form.
function printOnShortcut(event) {
  if ((event.ctrlKey || event.metaKey) && event.code === "KeyP" && viewer.frame) {
    event.preventDefault();
    viewer.print();
  }
}
addEventListener("keydown", printOnShortcut);

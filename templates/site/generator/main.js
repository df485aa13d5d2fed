// A game is its address, with its edits in order, and any files that were opened. Undo drops the last edit.

const EDITS = ["reroll", "name"];
// Messengers and advertisers add these to a link.
const TRACKING = /^(utm_.*|.*clid)$/;
const failureBox = generator.querySelector(".failure");
const controls = Object.fromEntries([...stage.querySelectorAll("[name]")].map((each) => [each.name, each]));

let current = null;
let queue = Promise.resolve();

function showFailure(error, retry) {
  const { kind, message } = error instanceof Failure ? error : new Failure("crash", String(error));
  const { name, text } = PHRASES.failures[kind];
  for (const [tag, words] of Object.entries({ b: name, p: text, pre: message })) {
    Object.assign(failureBox.querySelector(tag), { textContent: words, hidden: !words });
  }
  const again = { download: retry, crash: retry, replaced: () => location.reload() }[kind];
  Object.assign(failureBox.querySelector("button"), { onclick: again, hidden: !again });
  failureBox.hidden = false;
  failureBox.scrollIntoView({ block: "nearest" });
}

// Work is done in turn, so that an edit builds on the one before it.
function attempt(work) {
  const setBusy = (isBusy) => {
    stage.ariaBusy = isBusy;
    viewer.offerDownloads();
  };
  queue = queue.then(async () => {
    failureBox.hidden = true;
    setBusy(true);
    try {
      await work();
    } catch (error) {
      showFailure(error, () => attempt(work));
    }
    setBusy(false);
  });
}

// Puts a game into the address bar, the links and the controls. The viewer shows its pages.
function makeCurrent(game, address, files, record) {
  current = address && { address, files };
  const hasLink = Boolean(address) && !Object.keys(files).length;
  const query = hasLink ? `?${address}`.replaceAll("%2F", "/").replaceAll("%3A", ":") : "";
  if (record) history[record](null, "", location.pathname + query);
  for (const link of document.querySelectorAll("a.language")) link.search = query;
  controls.link.hidden = !hasLink;
  const hasEdits = EDITS.some((edit) => address?.has(edit));
  if (!hasEdits && document.activeElement === controls.undo) stage.focus({ preventScroll: true });
  controls.undo.hidden = !hasEdits;
  controls.paper.hidden = Boolean(game.isReadyMade);
  parts.show(game.isReadyMade ? [] : game.parts);
}

// `record` is the method of `history` that takes the new address.
async function play(address, files, record, options) {
  const [game] = await Promise.all([python.ask(address, files), viewer.prepare()]);
  if (!files.save) address.set("seed", game.seed);
  makeCurrent(game, address, files, record);
  const opened = Object.values(files).map(({ name }) => name);
  await viewer.show(game, [game.seed && say(PHRASES.seed, game), ...opened].filter(Boolean).join(" · "), options);
}

async function playNew(address, files, record) {
  await play(address, files, record);
  scrollToStage();
}

function scrollToStage() {
  const { top } = stage.getBoundingClientRect();
  if (top < document.querySelector(".bar").offsetHeight || top > innerHeight / 2) {
    stage.scrollIntoView();
    stage.focus({ preventScroll: true });
  }
}

// `change` is given the pairs of the address, and gives the new ones.
function editGame(change, part) {
  attempt(async () => {
    const wasInFrame = document.activeElement === viewer.frame;
    const address = new URLSearchParams(change([...current.address]));
    await play(address, current.files, "replaceState", { place: viewer.place, keepsScroll: true });
    await parts.reveal(part?.(), wasInFrame);
  });
}

async function loadReadyMade(address) {
  const [text] = await Promise.all([downloadText(address), viewer.prepare()]);
  return { ...JSON.parse(text), isReadyMade: true };
}

async function showExample({ unlessPlaying }) {
  const game = { ...(await loadReadyMade(IN_THIS_LANGUAGE.example)), isExample: true };
  if (unlessPlaying && current) return;
  makeCurrent(game, null, {}, null);
  await viewer.show(game, unlessPlaying && stage.ariaBusy === "true" ? PHRASES.meanwhile : PHRASES.example);
}

async function showTown(address, record) {
  const town = IN_THIS_LANGUAGE.towns[address.get("size") ?? "middling"];
  if (!town || address.has("seed")) throw new Failure("town");
  const game = await loadReadyMade(town);
  makeCurrent(game, address, {}, record);
  await viewer.show(game, PHRASES.town);
  scrollToStage();
}

// Gives false if the address asks for nothing.
function followAddress() {
  const pairs = [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name));
  const address = new URLSearchParams(pairs);
  fillForm(address);
  if (address.get("kind") === "town") attempt(() => showTown(address, null));
  else if (pairs.length) attempt(() => playNew(address, {}, "replaceState"));
  return pairs.length > 0;
}

function withPaper(address) {
  if (current?.address.has("paper")) address.set("paper", current.address.get("paper"));
  return address;
}

function begin() {
  failureBox.hidden = true;
  // Without its example the page is still of use, and a failure of the network will be told below.
  if (!viewer.game) showExample({ unlessPlaying: true }).catch(() => {});
  python.start().catch((failure) => failureBox.hidden && showFailure(failure, begin));
}

function listen() {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (stage.ariaBusy === "true" && form.dataset.sent === String(addressOfForm())) return;
    const [address, inputs] = [addressOfForm(), form.querySelectorAll("[type=file]:enabled")];
    form.dataset.sent = address;
    attempt(async () => playNew(withPaper(address), await readFiles(inputs), "pushState"));
  });

  const opener = generator.querySelector("[name=save]");
  opener.addEventListener("change", () => {
    // Emptied, it takes the same file again once that has been mended.
    const reading = readFiles([opener]).finally(() => (opener.value = ""));
    if (opener.files.length) attempt(async () => playNew(withPaper(new URLSearchParams()), await reading, "pushState"));
  });

  for (const link of generator.querySelectorAll(".shelf a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      attempt(() => showTown(new URLSearchParams(link.search), "pushState"));
    });
  }

  parts.onEdit = (edit, value, part) => editGame((pairs) => [...pairs, [edit, value]], () => part);

  controls.undo.addEventListener("click", () => {
    let undone;
    const withoutLastEdit = (pairs) => {
      undone = pairs.findLast(([name]) => EDITS.includes(name));
      return pairs.filter((pair) => pair !== undone);
    };
    editGame(withoutLastEdit, () => undone?.[1].split(":")[0]);
  });

  controls.paper.addEventListener("change", ({ target: { value } }) => {
    editGame((pairs) => [...pairs.filter(([name]) => name !== "paper"), ["paper", value]]);
  });

  controls.link.addEventListener("click", async () => {
    const label = controls.link.querySelector("span");
    try {
      await navigator.clipboard.writeText(location.href);
      label.textContent = PHRASES.copied;
      setTimeout(() => (label.textContent = PHRASES.link), 2000);
    } catch {
      prompt(PHRASES.link, location.href);
    }
  });

  addEventListener("popstate", () => {
    const isSameGame = String(new URLSearchParams(location.search)) === String(current?.address ?? "");
    // A link within the page, such as the one that skips the menu, also comes here.
    if (isSameGame || (location.hash && !location.search)) return;
    if (!followAddress()) attempt(() => showExample({ unlessPlaying: false }));
  });
}

if (location.protocol === "file:") {
  showFailure(new Failure("no_server", "python -m http.server --bind 127.0.0.1"));
  form.querySelector("[type=submit]").disabled = true;
  generator.querySelector(".shelf").hidden = true;
} else {
  listen();
  begin();
  followAddress();
}

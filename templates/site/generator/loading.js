// Getting the generator's files, and keeping them for use offline.
// This and the other scripts of the page are joined into one; page.py has their order.

const generator = document.querySelector(".generator");
const ADDRESSES = JSON.parse(generator.dataset.addresses);
const IN_THIS_LANGUAGE = ADDRESSES.languages.find((each) => each.language === document.documentElement.lang);
const PHRASES = JSON.parse(generator.dataset.phrases);

// `kind` is a key under `failures` in the wording.
class Failure extends Error {
  constructor(kind, detail = "") {
    super(detail);
    this.kind = kind;
  }
}

// A browser may refuse storage; the generator then works, but only online.
const store = window.caches?.open(`circumrules:${SITE.pathname}`).catch(() => null);

// The unpacked bytes of one of our gzipped files. Its name has its checksum, so a kept copy is never stale.
async function download(address, onBytes = () => {}) {
  const cache = await store;
  try {
    const kept = await cache?.match(address);
    const response = kept ?? (await fetch(address));
    if (!response.ok) throw new Failure(response.status === 404 ? "replaced" : "download");
    const chunks = [];
    const counter = new TransformStream({
      transform(chunk, next) {
        chunks.push(chunk);
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    const unpacking = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(unpacking).arrayBuffer();
    if (!kept) await cache?.put(address, new Response(new Blob(chunks))).catch(() => {});
    return bytes;
  } catch (error) {
    await cache?.delete(address);
    throw error instanceof Failure ? error : new Failure("download");
  }
}

async function downloadText(address) {
  return new TextDecoder().decode(await download(address));
}

// Called once Python has started, so that what is kept is always one whole build. True if it is kept.
async function keepForOffline() {
  const cache = await store;
  if (!cache || !navigator.serviceWorker) return false;
  const whole = (address) => new URL(address, location.href).href;
  const linked = [...document.querySelectorAll("script[src], link[rel=stylesheet], link[rel=icon]")];
  const pages = ADDRESSES.languages.map((each) => `../${each.language}/roll.`);
  const fixed = [...Object.keys(ADDRESSES.archives), ADDRESSES.fonts];
  const changing = [...linked.map((each) => each.src || each.href), ...ADDRESSES.faces];
  for (const each of ADDRESSES.languages) {
    fixed.push(each.example, ...Object.values(each.towns));
    changing.push(each.worker, `../${each.language}/roll.html`, `../${each.language}/roll.frame.html`);
  }
  try {
    await Promise.all(fixed.map(async (address) => (await cache.match(address)) || download(address)));
    await cache.addAll([...new Set(changing.map(whole))].map((url) => new Request(url, { cache: "no-cache" })));
    const wanted = new Set([...fixed, ...changing].map(whole));
    for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
    for (const scope of pages) await navigator.serviceWorker.register(`${scope}offline.js`, { scope });
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}

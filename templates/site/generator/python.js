// The worker that runs Python, and the progress of getting it going.

// How full the bar is at each stage. A bar that moved by itself would take the processor from Python.
const [DOWNLOADED, STARTED] = [0.6, 0.85];

const python = {
  bar: generator.querySelector("progress"),
  status: generator.querySelector("[role=status]"),
  ready: null,
  isKept: false,

  report(text, share) {
    this.status.textContent = text;
    generator.querySelector(".wait span").textContent = text;
    this.bar.hidden = share === undefined;
    this.bar.value = share ?? 0;
  },

  // After a failure, the next call starts afresh.
  start() {
    return (this.ready ??= this.load().catch((failure) => {
      this.stop();
      throw failure;
    }));
  },

  stop() {
    this.worker?.terminate();
    this.ready = null;
    this.report("");
  },

  async load() {
    const total = Object.values(ADDRESSES.archives).reduce((sum, size) => sum + size);
    let loaded = 0;
    this.report(say(PHRASES.downloading, { size: Math.round(total / 1e6) }), 0);
    const count = (bytes) => (this.bar.value = (DOWNLOADED * (loaded += bytes)) / total);
    const archives = await Promise.all(Object.keys(ADDRESSES.archives).map((each) => download(each, count)));
    this.report(PHRASES.starting, DOWNLOADED);
    this.worker = new Worker(IN_THIS_LANGUAGE.worker, { type: "module" });
    await this.send({ archives, language: IN_THIS_LANGUAGE.language }, archives);
    this.reportIdle();
    keepForOffline().then((isKept) => {
      this.isKept = isKept;
      if (this.bar.hidden) this.reportIdle();
    });
  },

  reportIdle() {
    this.report(this.ready ? PHRASES[this.isKept ? "offline" : "ready"] : "");
  },

  async ask(address, files) {
    await this.start();
    this.report(PHRASES.rolling, STARTED);
    const { game } = await this.send({ address: [...address], files }).finally(() => this.reportIdle());
    return game;
  },

  async send(message, transferred = []) {
    const { port1, port2 } = new MessageChannel();
    const reply = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      this.worker.onerror = () => resolve({ failure: "download" });
      this.worker.postMessage(message, [port2, ...transferred]);
    });
    port1.close();
    if (reply.failure === "crash") this.stop();
    if (reply.failure) throw new Failure(reply.failure, reply.detail);
    return reply;
  },
};

// The two stocking counters. `enterRoom` follows rules/stocking.py, and a test holds them together.
"use strict";

function setUpTracker(form) {
  const rules = JSON.parse(form.dataset.rules);
  const phrases = JSON.parse(form.dataset.phrases);
  const field = form.elements;
  const OWN_DICE = ["threat", "reward", "gain", "threat_loss", "reward_loss"];
  // Both languages share a temple; two sites on one host do not.
  const key = `tracker:${SITE.pathname}`;
  const described = [...form.querySelectorAll(".described a")].sort((a, b) => b.text.length - a.text.length);
  let temple = { rooms: null, entries: [] };
  let lastRead;

  // Another tab may have moved on, and a page that was asleep hears nothing of it.
  function catchUp() {
    const saved = memory.recall(key);
    if (!Array.isArray(saved?.entries) || JSON.stringify(saved) === lastRead) return;
    [temple, lastRead] = [saved, JSON.stringify(saved)];
    show();
  }

  const dieFor = (counter) => (rules.dice.findLast(([from]) => from <= counter) ?? rules.dice[0])[1];
  const rowFor = (rows, roll) => rows.find((row) => row.from <= roll && roll <= row.to);
  const counters = () => temple.entries.at(-1)?.counters ?? [0, 0];
  const tide = () => (temple.rooms ? Math.floor(rules.tide / (temple.rooms - 1)) : 0);

  function ending() {
    if (Math.max(...counters()) > rules.finale_above) return "boss";
    if (temple.rooms && temple.entries.length >= temple.rooms - 1) return "boss";
    return Math.min(...counters()) < 0 ? "wind" : "open";
  }

  // The die of each roll, or 0 where the rules call for none. Each counter moves by the other's die.
  function diceFor(threat, reward) {
    const [threatDie, rewardDie] = counters().map(dieFor);
    const quiet = rowFor(rules.threats, threat)?.nothing;
    const rewarded = rowFor(rules.rewards, reward)?.nothing === false;
    return {
      threat: threatDie,
      reward: rewardDie,
      gain: quiet === undefined ? 0 : quiet ? rewardDie : threatDie,
      threat_loss: rewarded ? rewardDie : 0,
      reward_loss: rewarded ? threatDie : 0,
    };
  }

  function enterRoom(roll) {
    const [threatDie, rewardDie] = counters().map(dieFor);
    const [threat, reward] = [roll("threat", threatDie), roll("reward", rewardDie)];
    const dice = diceFor(threat, reward);
    const [gain, threatLoss, rewardLoss] = OWN_DICE.slice(2).map((name) => dice[name] && roll(name, dice[name]));
    const met = rowFor(rules.threats, threat);
    const moves = [
      [met.nothing ? gain : 0, -threatLoss, tide()],
      [met.nothing ? 0 : gain, -rewardLoss, tide()],
    ];
    const moved = counters().map((counter, side) => moves[side].reduce((sum, move) => sum + move, counter));
    return {
      rolls: [threat, reward],
      dice: [threatDie, rewardDie],
      // What the room holds is rolled from this, so that it is the same in each language.
      seed: rollDie(2 ** 31),
      moves,
      counters: temple.rooms ? moved.map((counter) => Math.max(rules.floor, counter)) : moved,
    };
  }

  function linked(line) {
    const link = described.find(({ text }) => line.startsWith(text));
    return element("span", "", ...(link ? [link.cloneNode(true), line.slice(link.text.length)] : [line]));
  }

  function result(entry, side, roller) {
    const name = ["threat", "reward"][side];
    const { cells } = roller.rollOn(ROLLS.tables[name], entry.rolls[side]);
    const lines = cells.flatMap((cell) => cell.split("\n"));
    const moves = entry.moves[side].filter(Boolean).map((move) => (move > 0 ? `+${move}` : `−${-move}`));
    const counter = say(phrases.counter, { counter: entry.counters[side] });
    return element(
      "p",
      rowFor([rules.threats, rules.rewards][side], entry.rolls[side])?.nothing ? "nothing" : "",
      element("span", "side", phrases[name]),
      element("span", "face", `${dieName(entry.dice[side])}: ${entry.rolls[side]}`),
      element("small", "", moves.length ? `${counter} (${moves.join(" ")})` : counter),
      element("span", "lines", ...lines.map(side ? resultLine : linked)),
    );
  }

  function showOwnDice() {
    const dice = diceFor(field.threat.valueAsNumber, field.reward.valueAsNumber);
    for (const name of OWN_DICE) {
      Object.assign(field[name], { max: dice[name], disabled: !dice[name] });
      field[name].placeholder = dice[name] ? dieName(dice[name]) : "";
    }
  }

  function show() {
    form.querySelectorAll(".counter").forEach((box, side) => {
      const counter = counters()[side];
      box.querySelector("b").textContent = String(counter).replace("-", "−");
      box.querySelector(".die").textContent = dieName(dieFor(counter));
      box.style.setProperty("--full", Math.max(0, Math.min(1, counter / rules.finale_above)));
    });
    const rooms = temple.entries.map((entry, index) => {
      const roller = new Roller(seeded(entry.seed ?? index));
      return element("li", "", element("b", "", index + 1), ...[0, 1].map((side) => result(entry, side, roller)));
    });
    form.querySelector(".rooms").replaceChildren(...rooms.reverse());
    const state = ending() === "open" && temple.rooms ? "tide" : ending();
    field.state.value = say(phrases[state], { room: temple.entries.length + 1, rooms: temple.rooms, tide: tide() });
    form.dataset.ending = ending();
    field.pace.value = temple.rooms ? "one-shot" : "as-written";
    field.rooms.value = temple.rooms ?? field.rooms.defaultValue;
    field.rooms.closest("label").hidden = !temple.rooms;
    field.enter.disabled = ending() !== "open";
    field.undo.disabled = !temple.entries.length && !temple.before;
    field.restart.disabled = !temple.entries.length;
    OWN_DICE.forEach((name) => (field[name].value = ""));
    showOwnDice();
  }

  function change(to) {
    temple = to;
    memory.keep(key, temple);
    lastRead = JSON.stringify(memory.recall(key));
    show();
  }

  // Starting again can be undone too.
  function start(rooms) {
    const before = temple.entries.length ? { ...temple, before: undefined } : temple.before;
    change({ rooms, entries: [], before });
  }

  function startIfAgreed(rooms) {
    catchUp();
    if (!temple.entries.length || confirm(phrases.start_again)) start(rooms);
    else show();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    catchUp();
    if (ending() !== "open") return;
    const entry = enterRoom((name, sides) => field[name].valueAsNumber || rollDie(sides));
    change({ ...temple, entries: [...temple.entries, entry] });
  });
  field.undo.addEventListener("click", () => {
    catchUp();
    change(temple.entries.length ? { ...temple, entries: temple.entries.slice(0, -1) } : (temple.before ?? temple));
  });
  field.restart.addEventListener("click", () => {
    catchUp();
    start(temple.rooms);
  });
  field.pace.addEventListener("change", () =>
    startIfAgreed(field.pace.value === "one-shot" ? +field.rooms.defaultValue : null),
  );
  field.rooms.addEventListener("change", () => {
    if (field.rooms.valueAsNumber === temple.rooms) return;
    if (field.rooms.reportValidity()) startIfAgreed(field.rooms.valueAsNumber);
  });
  for (const moment of ["storage", "pageshow"]) addEventListener(moment, catchUp);
  field.threat.addEventListener("input", showOwnDice);
  field.reward.addEventListener("input", showOwnDice);
  show();
  catchUp();
}

withRolls(() => document.querySelectorAll(".tracker").forEach(setUpTracker));

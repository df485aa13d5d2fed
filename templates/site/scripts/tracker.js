// The two stocking counters. `enterRoom` follows rules/stocking.py, and a test holds them together.
"use strict";

for (const form of document.querySelectorAll(".tracker")) {
  const rules = JSON.parse(form.dataset.rules);
  const phrases = JSON.parse(form.dataset.phrases);
  const field = form.elements;
  const ROLLS = ["threat", "reward", "gain", "threat_loss", "reward_loss"];
  // Both languages share a temple; two sites on one host do not.
  const key = `tracker:${SITE.pathname}`;
  const saved = memory.recall(key);
  let temple = Array.isArray(saved?.entries) ? saved : { rooms: null, entries: [] };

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
    const [gain, threatLoss, rewardLoss] = ROLLS.slice(2).map((name) => dice[name] && roll(name, dice[name]));
    const [met, found] = [rowFor(rules.threats, threat), rowFor(rules.rewards, reward)];
    const moves = [
      [met.nothing ? gain : 0, -threatLoss, tide()],
      [met.nothing ? 0 : gain, -rewardLoss, tide()],
    ];
    const moved = counters().map((counter, side) => moves[side].reduce((sum, move) => sum + move, counter));
    const below = met.chamber ? rollDie(rules.chamber.length) - 1 : null;
    const threatText = met.text + (rules.chamber[below] ?? "");
    return {
      rolls: [threat, reward],
      dice: [threatDie, rewardDie],
      below,
      amounts: [threatText, found.text].map(rollDiceIn),
      moves,
      counters: temple.rooms ? moved.map((counter) => Math.max(rules.floor, counter)) : moved,
    };
  }

  function resultLine(entry, side) {
    const row = rowFor([rules.threats, rules.rewards][side], entry.rolls[side]);
    const below = side === 0 && rules.chamber[entry.below];
    const moves = entry.moves[side].filter(Boolean).map((move) => (move > 0 ? `+${move}` : `−${-move}`));
    return element(
      "p",
      row?.nothing ? "nothing" : "",
      element("span", "face", `${dieName(entry.dice[side])}: ${entry.rolls[side]}`),
      element("span", "", ...withAmounts(`${row?.text ?? ""}${below ? `: ${below}` : ""}`, entry.amounts[side])),
      element("small", "", `${moves.join(" ")} = ${entry.counters[side]}`.replace("-", "−").replace(/^ = /, "")),
    );
  }

  function showOwnDice() {
    const dice = diceFor(field.threat.valueAsNumber, field.reward.valueAsNumber);
    for (const name of ROLLS) {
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
    const rooms = temple.entries.map((entry, index) =>
      element("li", "", element("b", "", index + 1), resultLine(entry, 0), resultLine(entry, 1)),
    );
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
    ROLLS.forEach((name) => (field[name].value = ""));
    showOwnDice();
  }

  function change(to) {
    temple = to;
    memory.keep(key, temple);
    show();
  }

  // Starting again can be undone too.
  function start(rooms) {
    const before = temple.entries.length ? { ...temple, before: undefined } : temple.before;
    change({ rooms, entries: [], before });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const entry = enterRoom((name, sides) => field[name].valueAsNumber || rollDie(sides));
    change({ ...temple, entries: [...temple.entries, entry] });
  });
  field.undo.addEventListener("click", () =>
    change(temple.entries.length ? { ...temple, entries: temple.entries.slice(0, -1) } : temple.before),
  );
  field.restart.addEventListener("click", () => start(temple.rooms));
  field.pace.addEventListener("change", () => start(field.pace.value === "one-shot" ? +field.rooms.defaultValue : null));
  field.rooms.addEventListener("change", () => field.rooms.reportValidity() && start(field.rooms.valueAsNumber));
  field.threat.addEventListener("input", showOwnDice);
  field.reward.addEventListener("input", showOwnDice);
  show();
}

// From health, damage and wounds to a row of the wound table, as `take_damage` in rules/wounds.py.
"use strict";

for (const form of document.querySelectorAll(".wound-finder")) {
  const rules = JSON.parse(form.dataset.rules);
  const phrases = JSON.parse(form.dataset.phrases);
  const field = form.elements;
  const FIGURES = ["health", "damage", "wounds"];
  // A project's copy of the form may still offer the table that it does not use.
  for (const option of form.querySelectorAll("option")) if (!(option.value in rules.rows)) option.remove();

  const take = Object.assign(element("button", "", phrases.take), { type: "submit", name: "take" });
  const undo = Object.assign(element("button", "", phrases.undo), { type: "button", name: "undo" });
  field.answer.before(element("div", "buttons", take, undo));
  // What the fields held before each blow that was taken.
  const taken = [];

  function blow() {
    const [health, damage, wounds] = FIGURES.map((name) => field[name].valueAsNumber || 0);
    if (!damage || !form.checkValidity()) return null;
    const left = health - damage;
    if (left >= 0) return { health: left, wounds, answer: [element("span", "", say(phrases.unhurt, { health: left }))] };
    const rows = rules.rows[field.table.value];
    const number = Math.min(wounds - left, rows.length);
    const row = rows[number - 1];
    const after = { health: 0, wounds: wounds + row.marks };
    const notes = row.dies ? [] : [say(phrases.after, after), rules.notes[field.table.value]];
    const answer = [
      element("b", "", say(phrases.row, { row: number })),
      element("span", "", row.text),
      ...row.cites.map((other) =>
        element("span", "mentioned", `${say(phrases.row, { row: other })}. ${rows[other - 1].text}`),
      ),
      ...notes.map((note) => element("small", "", note)),
    ];
    return { ...after, dies: row.dies, answer };
  }

  function show(answer = blow()?.answer ?? [phrases.waiting]) {
    field.answer.replaceChildren(...answer);
    take.disabled = !blow();
    undo.disabled = !taken.length;
  }

  form.addEventListener("input", () => show());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { health, wounds, dies, answer } = blow();
    taken.push(FIGURES.map((name) => field[name].value));
    [field.health.value, field.damage.value, field.wounds.value] = [health, "", wounds];
    field.damage.focus();
    show(dies ? answer : [...answer, element("small", "", phrases.next)]);
  });
  undo.addEventListener("click", () => {
    taken.pop().forEach((value, at) => (field[FIGURES[at]].value = value));
    show();
  });
  show();
}

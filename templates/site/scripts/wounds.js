// From health, damage and wounds to a row of the wound table, as `take_damage` in rules/wounds.py.
"use strict";

for (const form of document.querySelectorAll(".wound-finder")) {
  const rules = JSON.parse(form.dataset.rules);
  const phrases = JSON.parse(form.dataset.phrases);
  const field = form.elements;
  // A project's copy of the form may still offer the table that it does not use.
  for (const option of form.querySelectorAll("option")) if (!(option.value in rules.rows)) option.remove();

  function answer() {
    const [health, damage, wounds] = ["health", "damage", "wounds"].map((name) => field[name].valueAsNumber || 0);
    if (!damage || !form.checkValidity()) return [phrases.waiting];
    if (damage <= health) return [say(phrases.unhurt, { health: health - damage })];
    const rows = rules.rows[field.table.value];
    const number = Math.min(damage - health + wounds, rows.length);
    const row = rows[number - 1];
    const after = say(phrases.after, { wounds: wounds + row.marks });
    return [
      element("b", "", say(phrases.row, { row: number })),
      element("span", "", row.text),
      ...(row.dies ? [] : [after, rules.notes[field.table.value]]).map((note) => element("small", "", note)),
    ];
  }

  const show = () => field.answer.replaceChildren(...answer());
  form.addEventListener("input", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  show();
}

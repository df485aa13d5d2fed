// Whatever is left blank on paper can be typed in, and the blank sheet's own fields keep what is typed.

const markOfField = new Map();

function keepTyped(field, name) {
  field.addEventListener("input", () => marks.change({ [name]: field.value }));
  marks.watch(
    () => marks.text(name),
    (text) => field.value !== text && (field.value = text),
  );
  markOfField.set(field, name);
  return field;
}

function newField(label, attributes = {}, tag = "input") {
  const field = make(tag, { class: "play", "aria-label": label, autocomplete: "off", ...attributes });
  return keepTyped(field, `field ${markOfField.size}`);
}

for (const field of all("input[name], textarea[name]")) keepTyped(field, `named ${field.name}`);

for (const holder of all(".tiles td, .room h4 small, article > .stats")) {
  const label = plainText(holder).slice(0, 40);
  replaceText(holder, /_{6,}/g, ([line]) => {
    const field = newField(label, { inputmode: "numeric", size: 3 });
    return make("span", { class: "gap" }, make("span", { class: "on-paper" }, line), field);
  });
}

for (const cell of all(":is(.tracker, .journal .log, .panel .party) tbody td:empty")) {
  const [row, table] = [cell.parentNode, cell.closest("table")];
  cell.append(newField(`${plainText(table.tHead).slice(0, 40)}: ${row.sectionRowIndex + 1}, ${cell.cellIndex + 1}`));
}
for (const cell of all(".blanks td:not(:has(.boxes))")) cell.append(newField(plainText(cell)));

for (const sheet of all(".sheet:has(.track)")) {
  const notes = newField(say("notes"), { rows: 3 }, "textarea");
  sheet.append(make("div", { class: "play notes" }, make("h2", {}, say("notes")), notes));
}

// Rolling on a table by tapping it.
"use strict";

const rollDie = (sides) => new Roller().die(sides);
const dieName = (sides) => document.body.dataset.die + sides;

// Only a page with something to roll loads the roller and its tables.
let rollsLoaded;
function withRolls(setUp) {
  rollsLoaded ??= loadScripts("roller", `rolls-${document.documentElement.lang}`);
  rollsLoaded.then(setUp);
}

// A magic item's name stands out from its effect.
function resultLine(line) {
  const [, name, effect] = line.match(/^([^.:]{1,160}\.)( .{20,})$/s) ?? [];
  return element("span", "", ...(name ? [element("b", "", name), effect] : [line]));
}

// A table written in Markdown is a dice table if dice head its first column and rolls fill it.
for (const table of document.querySelectorAll(".page table:not(.listing)")) {
  const dice = table.tHead?.rows[0]?.cells[0]?.textContent.trim() ?? "";
  const rows = [...(table.tBodies[0]?.rows ?? [])];
  const spans = rows.map((row) => row.cells[0]?.textContent.trim().match(/^(\d+)(?:\s*[-–—]\s*(\d+))?$/));
  if (!/^\d*[{{die_letters}}д](\d+|%)$/i.test(dice) || !rows.length || !spans.every(Boolean)) continue;
  table.dataset.dice = dice.replace(/^1(?=\D66$)/, "");
  // The button follows the reader only as far as the table's box reaches.
  const box = element("div", "table");
  table.parentElement.replaceWith(box);
  box.append(table.parentElement);
  const face = (text) => (text === "00" ? 100 : Number(text));
  spans.forEach(([, from, to], index) => Object.assign(rows[index].dataset, { from: face(from), to: face(to ?? from) }));
}

// A table that ROLLS lacks is read from the page.
function asWritten(table) {
  const cells = (row) => [...row.cells].slice(1).map((cell) => cell.innerText.trim());
  const rows = [...table.tBodies[0].rows].filter(({ dataset }) => dataset.to);
  return {
    dice: table.dataset.dice,
    columns: cells(table.tHead.rows[0]),
    rows: rows.map((row) => ({ from: +row.dataset.from, to: +row.dataset.to, cells: cells(row) })),
    leads_to: {},
  };
}

// A button for each label. `roll` is given a button's place, and gives `{face, lines, hits}`.
// A tap on the table rolls as the `chosen` button does, unless `placeOf` finds another for what was tapped.
function addRoller(table, { labels, roll, chosen = 0, onChoice, placeOf }) {
  const output = element("output");
  const buttons = labels.map((label) => element("button", "", label));
  const roller = element("div", "roller", ...buttons, output);

  function choose(place) {
    chosen = place;
    if (buttons.length > 1) buttons.forEach((button, at) => button.setAttribute("aria-pressed", at === place));
    onChoice?.(place);
  }

  function show(place) {
    choose(place);
    table.querySelectorAll(".hit").forEach((each) => each.classList.remove("hit"));
    roller.classList.add("used");
    try {
      const { face, lines, hits } = roll(place);
      hits.forEach((each) => each?.classList.add("hit"));
      output.replaceChildren(element("span", "face", face), element("span", "lines", ...lines.map(resultLine)));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      output.replaceChildren(ROLLS.too_long);
    }
    output.scrollTop = 0;
    // A long result scrolls, and must do so by keyboard too.
    output.tabIndex = output.scrollHeight > output.clientHeight + 4 ? 0 : -1;
  }

  buttons.forEach((button, place) => button.addEventListener("click", () => show(place)));
  table.parentElement.after(roller);
  table.classList.add("rollable");
  choose(chosen);
  table.addEventListener("click", ({ target }) => {
    if (!target.closest("a") && getSelection().isCollapsed) show(placeOf?.(target) ?? chosen);
  });
}

function makeRollable(table) {
  const [heading, rows] = [table.tHead.rows[0].cells[0], [...table.tBodies[0].rows]];
  const sides = table.closest("[data-sides]")?.dataset.sides.split(" ").map(Number);
  const rowFor = (roll) => rows.find(({ dataset }) => dataset.from <= roll && roll <= dataset.to);

  function roll(place) {
    const source = ROLLS.tables[table.closest("[data-table]")?.dataset.table] ?? asWritten(table);
    const { rolls, cells } = new Roller().rollOn(source, sides && rollDie(sides[place]));
    const columns = cells.length > 1 && cells.length === source.columns.length ? source.columns : [];
    const named = cells.map((cell, at) => (cell && columns[at] ? `${columns[at]}: ${cell}` : cell));
    return {
      face: rolls.join(", ").replaceAll("-", "−"),
      lines: named.flatMap((cell) => cell.split("\n")).filter(Boolean),
      hits: rolls.map((each, column) => (source.by_column ? rowFor(each)?.cells[column + 1] : rowFor(each))),
    };
  }

  // A counter sets the die, so the table shows the one that a tap will roll, and how far it reaches.
  function showDie(place) {
    heading.textContent = dieName(sides[place]);
    rows.forEach((row) => row.classList.toggle("out-of-reach", row.dataset.from > sides[place]));
  }

  if (sides) addRoller(table, { labels: sides.map(dieName), roll, chosen: sides.length - 1, onChoice: showDie });
  else addRoller(table, { labels: [`${document.body.dataset.roll} ${heading.textContent}`], roll });
}

// Each row of the hoards is a class, and a tap rolls the whole of it.
function makeHoardsRollable(table) {
  const [labels, rows] = [ROLLS.hoards.classes.map(({ name }) => name), [...table.tBodies[0].rows]];
  const roll = (place) => ({ face: labels[place], lines: new Roller().hoard(place), hits: [rows[place]] });
  addRoller(table, { labels, roll, placeOf: (target) => target.closest("tbody tr")?.sectionRowIndex });
}

for (const table of document.querySelectorAll("table[data-dice]")) withRolls(() => makeRollable(table));
for (const table of document.querySelectorAll("[data-table=hoards] table")) withRolls(() => makeHoardsRollable(table));

// Dice, and rolling on a table by tapping it.
"use strict";

const rollDie = (sides) => 1 + Math.floor(Math.random() * sides);
const dieName = (sides) => document.body.dataset.die + sides;

// Notation as in dice/notation.py. Its limits hold here too, since a page may have any text in it.
function rollDice(notation) {
  let total = 0;
  const terms = notation.replace(/\s/g, "").matchAll(/([-+−]?)(?:(\d*)[{{die_letters}}д](\d+|%)|(\d+))(?:[*×](\d+))?/gi);
  for (const [, sign, count, sides, number, times] of terms) {
    let term = Number(number ?? 0);
    if (/^666?$/.test(sides) && !count) term = Number([...sides].map(() => rollDie(6)).join(""));
    else if (sides) for (let n = 0; n < Math.min(count || 1, 1000); n++) term += rollDie(Number(sides) || 100);
    total += term * (times ?? 1) * (sign && sign !== "+" ? -1 : 1);
  }
  return total;
}

const DICE_IN_TEXT = /((?<![\p{L}\d])\d+[{{die_letters}}д]\d+(?:[*×]\d+)?(?:[-+−]\d+(?![\p{L}\d]))?)/u;

const rollDiceIn = (text) => text.split(DICE_IN_TEXT).filter((_, index) => index % 2).map(rollDice);

// A total follows its clause, as in "3d4 skeletons = 7": in the dice's place it might need another word form.
function withAmounts(text, amounts) {
  return text.split(DICE_IN_TEXT).flatMap((part, index) => {
    if (!index || index % 2) return part;
    const [, clause, rest] = part.match(/^([^,;.!)·]*)(.*)$/s);
    return [`${clause.trimEnd()}\u00a0`, element("b", "amount", `= ${amounts[index / 2 - 1]}`), rest ? "" : " ", rest];
  });
}

// A table written in Markdown is a dice table if dice head its first column and rolls fill it.
for (const table of document.querySelectorAll(".page table:not(.listing)")) {
  const dice = table.tHead?.rows[0]?.cells[0]?.textContent.trim() ?? "";
  const rows = [...(table.tBodies[0]?.rows ?? [])];
  const spans = rows.map((row) => row.cells[0]?.textContent.trim().match(/^(\d+)(?:\s*[-–—]\s*(\d+))?$/));
  if (!/^\d*[{{die_letters}}д](\d+|%)$/i.test(dice) || !rows.length || !spans.every(Boolean)) continue;
  table.dataset.dice = dice;
  const face = (text) => (text === "00" ? 100 : Number(text));
  spans.forEach(([, from, to], index) => Object.assign(rows[index].dataset, { from: face(from), to: face(to ?? from) }));
}

for (const table of document.querySelectorAll("table[data-dice]")) {
  const output = element("output");
  const roller = element("div", "roller");
  const sides = table.closest("[data-sides]")?.dataset.sides.split(" ");
  let chosen = table.dataset.dice;

  function roll(dice) {
    const total = rollDice((chosen = dice));
    const row = [...table.tBodies[0].rows].find(({ dataset }) => dataset.from <= total && total <= dataset.to);
    table.querySelector(".hit")?.classList.remove("hit");
    row?.classList.add("hit");
    const item = row?.querySelector("b[id]");
    const cells = [...(row?.cells ?? [])].slice(1);
    const text = cells.flatMap((cell) => cell.innerText.split(/\n+/)).filter(Boolean).join(" · ");
    // The dice in a magic item's effect are for when it is used.
    const result = item
      ? [element("b", "", item.textContent), ". ", row.querySelector(".effect").textContent]
      : withAmounts(text, rollDiceIn(text));
    output.replaceChildren(element("span", "face", total), ...result);
    roller.classList.add("used");
  }

  const named = `${document.body.dataset.roll} ${table.tHead.rows[0].cells[0].textContent}`;
  for (const [label, dice] of sides?.map((n) => [dieName(n), `1d${n}`]) ?? [[named, chosen]]) {
    const button = element("button", "", label);
    button.addEventListener("click", () => roll(dice));
    roller.append(button);
  }
  roller.append(output);
  table.parentElement.after(roller);
  table.classList.add("rollable");
  table.addEventListener("click", (event) => {
    if (!event.target.closest("a") && getSelection().isCollapsed) roll(chosen);
  });
}

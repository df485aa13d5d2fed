// Each row of printed boxes becomes checkboxes. A row counts something, so a tap marks every box up to it.

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const markOfRow = new Map();
const boxesIn = (row) => all("[role=checkbox]", row);

// The words just before a row, or else those after it. A monster's health is known by the monster.
function nameOfRow(row) {
  const health = row.closest(".health, .stats");
  if (health) {
    const owner = health.closest("article > .stats")?.parentNode.querySelector("h3");
    const place = health.children.length > 1 && !owner ? [...health.children].indexOf(row.parentNode) + 1 : "";
    return `${plainText(owner ?? health.previousElementSibling?.querySelector("b"))} ${place}`.trim();
  }
  const before = plainText(row.previousSibling) || plainText(row.previousElementSibling);
  const near = /\p{L}/u.test(before) ? before.split(", ").pop() : plainText(row.parentNode);
  return (near || plainText(row.closest(":has(h2, h3)")?.querySelector("h2, h3"))).slice(0, 80);
}

function makeTickable(row, name) {
  const what = nameOfRow(row);
  const runs = row.textContent.split(" ").map((run) => {
    return make("span", { class: "run" }, ...[...run].map((box) => make("span", { role: "checkbox" }, box)));
  });
  row.replaceChildren(...runs.flatMap((run, at) => (at ? [" ", run] : [run])));
  const boxes = boxesIn(row);
  boxes.forEach((box, at) => {
    box.tabIndex = at ? -1 : 0;
    box.setAttribute("aria-label", boxes[1] ? say("box", { what, n: at + 1, total: boxes.length }) : what);
  });
  const toggle = (at) => marks.change({ [name]: at < marks.count(name) ? at : at + 1 });
  row.addEventListener("click", ({ target }) => boxes.includes(target) && toggle(boxes.indexOf(target)));
  row.onkeydown = (event) => {
    const at = boxes.indexOf(event.target);
    if (event.key === " ") toggle(at);
    else if (event.key in ARROWS) boxes[at + ARROWS[event.key]]?.focus();
    else return;
    event.preventDefault();
  };
  marks.watch(
    () => marks.count(name),
    (count) => boxes.forEach((box, at) => box.setAttribute("aria-checked", at < count)),
  );
  markOfRow.set(row, name);
}

all(".boxes").forEach((row, at) => row.textContent && makeTickable(row, `boxes ${at}`));

// A hurt monster shows the health that it has left, as in "5/12".
for (const row of all(".health > span > .boxes").filter((each) => markOfRow.has(each))) {
  const [total, left] = [boxesIn(row).length, make("span", { class: "play left" })];
  row.parentNode.prepend(left);
  marks.watch(
    () => marks.count(markOfRow.get(row)),
    (lost) => {
      left.textContent = lost ? `${Math.max(0, total - lost)}/` : "";
      row.parentNode.classList.toggle("down", lost >= total);
    },
  );
}

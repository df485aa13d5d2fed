// Damage and healing on a character's sheet, a blank sheet and the finale's stat block.

const woundTable = settings.wounds;

// As `take_damage` in rules/wounds.py. A row of 0 is no wound.
function takeDamage({ health, wounds }, damage) {
  if (damage <= health) return { health: health - damage, wounds, row: 0 };
  const row = Math.min(damage - health + wounds, woundTable.rows.length);
  return { health: 0, wounds: wounds + woundTable.rows[row - 1].marks, row };
}

const rowLine = (row, text = woundTable.rows[row - 1].text, tag = "p") =>
  make(tag, {}, make("b", {}, say("row", { row })), ` ${text}`);

function characterWound(row) {
  const { cites, dies } = woundTable.rows[row - 1];
  const asides = cites.map((other) => rowLine(other, undefined, "small"));
  return [rowLine(row), ...asides, ...(dies ? [] : [make("small", {}, woundTable.note)])];
}

function bossWound(row) {
  const { save_from, beaten_from } = woundTable.boss;
  return [rowLine(row, say(row >= beaten_from ? "boss_beaten" : row >= save_from ? "boss_saves" : "boss_slowed"))];
}

// Health is read from the marks as `{ health, maximum }`, and `withHealth` gives the marks for a new figure.
function healthInBoxes(row) {
  const [lost, total] = [markOfRow.get(row), boxesIn(row).length];
  const lowered = `${lost} maximum`;
  const maximum = () => Math.min(total, marks.count(lowered, total));
  return {
    read: () => ({ health: Math.max(0, maximum() - marks.count(lost)), maximum: maximum() }),
    withHealth: (health) => ({ [lost]: maximum() - health }),
    // A wound or a drained level lowers the maximum. Raising it again heals nothing.
    maximumField() {
      const field = make("input", { inputmode: "numeric", size: 3, "aria-label": say("maximum") });
      field.onchange = () => {
        const wanted = Math.min(total, wholeNumber(field.value) ?? total);
        const health = Math.min(wanted, this.read().health);
        marks.change({ [lowered]: wanted, [lost]: wanted - health });
        field.value = wanted;
      };
      marks.watch(maximum, (now) => {
        field.value = now;
        boxesIn(row).forEach((box, at) => box.classList.toggle("gone", at >= now));
      });
      return field;
    },
  };
}

function healthInFields(full, now) {
  const [maximum, health] = [full, now].map((field) => () => wholeNumber(marks.text(markOfField.get(field))));
  return {
    read: () => ({ health: health() ?? maximum(), maximum: maximum() ?? Infinity }),
    withHealth: (figure) => ({ [markOfField.get(now)]: String(figure) }),
  };
}

const wholeNumber = (text) => (/^\d{1,4}$/.test(text.trim()) ? Number(text) : undefined);

function damagePanel(track, woundBoxes, describe) {
  const wounds = markOfRow.get(woundBoxes);
  const taken = `${wounds} rows`;
  const points = make("input", { inputmode: "numeric", size: 3, placeholder: "0", "aria-label": say("points") });
  const answer = make("div", { class: "answer", role: "status" });
  const history = [];
  const undo = button(say("undo"), () => show(history.pop(), []));
  undo.hidden = true;

  function show(changes, lines) {
    marks.change(changes);
    answer.replaceChildren(...lines);
    undo.hidden = !history.length;
    answer.scrollIntoView({ block: "nearest" });
  }

  const act = (outcome) => () => {
    const [amount, body] = [wholeNumber(points.value), { ...track.read(), wounds: marks.count(wounds) }];
    if (!amount) return answer.replaceChildren(say("no_number"));
    if (body.health === undefined) return answer.replaceChildren(say("no_health"));
    const [changes, lines] = outcome(body, amount);
    history.push(Object.fromEntries(Object.keys(changes).map((name) => [name, marks.values[name]])));
    points.value = "";
    show(changes, lines);
  };
  const hurt = act((body, damage) => {
    const after = takeDamage(body, damage);
    const changes = { ...track.withHealth(after.health), [wounds]: after.wounds };
    if (!after.row) return [changes, [say("unhurt", after)]];
    return [{ ...changes, [taken]: `${marks.text(taken)} ${after.row}` }, describe(after.row)];
  });
  const heal = act((body, amount) => {
    const health = Math.min(body.maximum, body.health + amount);
    return [track.withHealth(health), [say("healed", { health })]];
  });
  points.addEventListener("keydown", (event) => event.key === "Enter" && hurt());

  const [healthNow, woundsNow, log] = [make("b"), make("b"), make("div")];
  marks.watch(() => track.read().health ?? "–", (figure) => (healthNow.textContent = figure));
  marks.watch(() => marks.count(wounds), (figure) => (woundsNow.textContent = figure));
  const details = make("details", {}, make("summary", {}, say("taken")), log);
  marks.watch(
    () => marks.text(taken),
    (text) => {
      const rows = text.split(" ").map(Number).filter((row) => woundTable.rows[row - 1]);
      details.hidden = !rows.length;
      log.replaceChildren(...rows.map((row) => describe(row)[0]));
    },
  );
  // After the marks are cleared, there is no blow to tell of or to undo.
  marks.watch(
    () => marks.isEmpty(),
    (isEmpty) => {
      if (!isEmpty) return;
      history.length = 0;
      undo.hidden = true;
      answer.replaceChildren();
    },
  );
  const outOf = track.maximumField ? [" / ", track.maximumField()] : [];
  const figures = [[say("health"), " ", healthNow, ...outOf], [say("wounds"), " ", woundsNow]];
  return make(
    "div",
    { class: "play damage" },
    make("div", { class: "now" }, ...figures.map((parts) => make("span", {}, ...parts))),
    make("div", { class: "controls" }, points, button(say("damage"), hurt), button(say("heal"), heal), undo),
    answer,
    details,
  );
}

// A caster's wounds may be on a second page.
const pagesOf = (sheet) => [sheet, ...(sheet.nextElementSibling?.matches(".overleaf") ? [sheet.nextElementSibling] : [])];
const sheets = all(".sheet:not(.overleaf)");

for (const sheet of sheets) {
  const [wounds] = pagesOf(sheet).flatMap((page) => all("h2 > .boxes", page));
  const [boxes, full, now] = [".track .boxes", "[name$=-health]", "[name$=-health-now]"].map((selector) => {
    return sheet.querySelector(selector);
  });
  if (!markOfRow.has(wounds)) continue;
  if (markOfRow.has(boxes)) boxes.parentNode.after(damagePanel(healthInBoxes(boxes), wounds, characterWound));
  else if (full && now) now.closest("table").after(damagePanel(healthInFields(full, now), wounds, characterWound));
}

for (const block of all("#finale .frame")) {
  const [health, wounds] = all(".boxes", block);
  if (!markOfRow.has(health) || !markOfRow.has(wounds)) continue;
  const { read, withHealth } = healthInBoxes(health);
  wounds.parentNode.after(damagePanel({ read, withHealth }, wounds, bossWound));
}

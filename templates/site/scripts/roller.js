// Rolling on the tables in ROLLS, as tables/rolling.py and rules/treasure_rolls.py do.
// It draws its numbers in the same order as they do, so a test can compare the two word for word.
"use strict";

const DICE = /^(?:{{dice}})$/iu;
const IN_OUTCOMES = /{{in_outcomes}}/giu;
const IN_CELLS = /{{in_cells}}/giu;
const TERM = /([-+−]?)(?:(\d*)[{{die_letters}}д](\d+|%)|(\d+))(?:[*x×х](\d+))?/gi;
const MOST_DICE = 1000;
const HOARD_TRIES = 1000;

// The Mulberry32 generator.
function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const inFigures = (number) => number.toLocaleString(document.documentElement.lang).replace("-", "−");
const filled = (text, blanks) => text.replace(/%(count|titles|spells|copies|roll\d+)/g, (_, name) => blanks[name]);

function countsOf(things) {
  return things.reduce((counts, each) => counts.set(each, (counts.get(each) ?? 0) + 1), new Map());
}

// One result. It throws a RangeError if its tables never stop referring to one another.
class Roller {
  #rolls = 0;

  constructor(fraction = Math.random) {
    this.fraction = fraction;
  }

  die(sides) {
    return 1 + Math.floor(this.fraction() * sides);
  }

  // The place of one of the weights.
  weighted(weights) {
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight);
    return weights.findIndex((weight) => (left -= weight) < 0);
  }

  // Notation as in dice/notation.py.
  roll(notation) {
    let total = 0;
    for (const [, sign, count, sides, number, times] of notation.replace(/[\s,]/g, "").matchAll(TERM)) {
      let term = Number(number ?? 0);
      if (/^(1?d66|d666)$/.test(`${count}d${sides}`)) term = Number([...sides].map(() => this.die(6)).join(""));
      else if (sides) for (let n = 0; n < Math.min(count || 1, MOST_DICE); n++) term += this.die(Number(sides) || 100);
      total += term * (times ?? 1) * (sign && sign !== "+" ? -1 : 1);
    }
    return total;
  }

  // `first` is a roll that was made elsewhere.
  rollOn(table, first) {
    if (!table.by_column) return this.#rollRow(table, first);
    const rows = table.columns.map(() => this.#rollRow(table));
    return { rolls: rows.map(({ rolls }) => rolls[0]), cells: rows.map(({ cells }, column) => cells[column]) };
  }

  #rollRow(table, first) {
    for (let roll = first; ; roll = undefined) {
      if (++this.#rolls > ROLLS.most_rolls) throw new RangeError();
      // A list of 66 entries has one die, though anywhere else 1d66 means tens and units.
      roll ??= table.dice === "1d66" ? this.die(66) : this.roll(table.dice);
      const row = table.rows.find(({ from, to }) => roll <= to && !(roll < from));
      if (!row) return { rolls: [roll], cells: [] };
      if (row.item && this.fraction() < row.item.kept) return { rolls: [roll], cells: [this.#item(row.item)] };
      if (row.item || row.again) continue;
      const cells = (row.cells ?? [row.outcome]).map((text) => this.#resolve(text, row, table));
      return { rolls: [roll], cells };
    }
  }

  #resolve(text, row, table) {
    return text.replace(row.cells ? IN_CELLS : IN_OUTCOMES, (whole, ...more) => {
      const { times, name, label, dice = DICE.test(name.trim()) && name } = more.at(-1);
      if (dice) {
        const total = String(this.roll(dice));
        return times ? `${this.roll(times)} × ${total}` : total;
      }
      if (!Object.hasOwn(table.leads_to, name.trim())) return whole.slice(0, whole.indexOf("[[")) + (label || name);
      const other = ROLLS.tables[table.leads_to[name.trim()]];
      const results = this.#repeat(this.roll(times ?? "1"), () => this.rollOn(other).cells.filter(Boolean).join(", "));
      return results.join(row.cells ? "; " : "\n") || "0";
    });
  }

  #repeat(times, make) {
    return Array.from({ length: times }, make);
  }

  #item(item) {
    const picks = item.choices.map((weights) => this.weighted(weights));
    const count = item.count ? Math.max(1, this.roll(item.count)) : 1;
    const rolls = item.rolls.map((dice) => this.roll(dice));
    const forms = rolls.map(Math.abs).map((roll) => ROLLS.forms[roll < 100 ? roll : 100 + (roll % 100)]);
    return filled(item.texts[[...picks, ...forms].join()], {
      count: inFigures(count),
      ...Object.fromEntries(rolls.map((roll, place) => [`roll${place}`, inFigures(roll)])),
      ...(item.spells && this.#spells(this.roll(item.spells))),
    });
  }

  #spells(count) {
    const weights = ROLLS.levels.map(({ weight }) => weight);
    const levels = this.#repeat(weights.length && count, () => ROLLS.levels[this.weighted(weights)]);
    levels.sort((a, b) => a.level - b.level);
    const copies = [...countsOf(levels.map(({ spells }) => spells[this.die(spells.length) - 1]))];
    const others = copies.map(([{ title }]) => title);
    const last = others.pop() ?? "";
    return {
      titles: others.length ? say(ROLLS.and, { others: others.join(", "), last }) : last,
      spells: copies.map(([{ text }, n]) => filled(text, { copies: n > 1 ? ` ×${n}` : "" })).join(" "),
    };
  }

  // A line for the coins, the gems, the jewellery and each magic item. An empty hoard is rolled again.
  hoard(place) {
    for (let tries = 0; tries < HOARD_TRIES; tries++) {
      const lines = this.#tryHoard(ROLLS.hoards.classes[place]);
      if (lines.length) return lines;
    }
    return ["—"];
  }

  #tryHoard(hoard) {
    const { gems, jewellery, gp, labels } = ROLLS.hoards;
    const amount = ({ percent, dice }) => (this.die(100) <= percent ? Math.max(0, this.roll(dice)) : 0);
    const chosen = (pairs) => pairs[this.weighted(pairs.map(([, weight]) => weight))][0];
    const pieces = (share, worth) =>
      [...countsOf(this.#repeat(amount(share), worth).sort((a, b) => b - a))].map(
        ([each, n]) => `${n > 1 ? `${n}\u00a0×\u00a0` : ""}${inFigures(each)}\u00a0${gp}`,
      );
    const coins = hoard.coins.map((share) => [amount(share), share.name]).filter(([n]) => n);
    const lines = [
      coins.map(([n, coin]) => `${inFigures(n)}\u00a0${coin}`),
      pieces(hoard.gems, () => chosen(gems)),
      pieces(hoard.jewellery, () => this.roll(jewellery)),
    ].flatMap((parts, place) => (parts.length ? `${labels[place]}: ${parts.join("; ")}` : []));
    if (this.die(100) > hoard.magic) return lines;
    const tables = [...hoard.items, ...(hoard.one_of.length ? [chosen(hoard.one_of)] : [])];
    return [...lines, ...tables.flatMap((key) => (ROLLS.tables[key] ? this.rollOn(ROLLS.tables[key]).cells : []))];
  }
}

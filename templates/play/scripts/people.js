// In a roster, a person's number leads to their card. As markup, these links would slow the PDF.

const cards = all(".cards article:has(h3)");
for (const card of cards) card.id = `person-${parseInt(plainText(card.querySelector("h3")))}`;

function cardLink(text, number) {
  return document.getElementById(`person-${number}`) && make("a", { href: `#person-${number}` }, text);
}

if (cards.length) {
  for (const number of all(".index tbody .number, .cast .place")) {
    linkContents(number.nextElementSibling, `person-${plainText(number)}`);
  }
  for (const row of all(".index:has(th.ties) tbody tr:has(.number)")) {
    replaceText(row.lastElementChild, /\d+/g, ([number]) => cardLink(number, number));
  }
  for (const number of all(".letter > b:not(.initial)")) {
    const before = number.previousSibling;
    const name = before.splitText(before.data.match(/^\s*·\s|/)[0].length);
    const link = make("a", { href: `#person-${plainText(number)}` });
    number.after(link);
    link.append(name, number);
  }
  // A face on a chart is a <use> of the portrait on its card.
  for (const echo of all(".board use")) {
    const card = document.getElementById(echo.getAttribute("href").slice(1))?.closest("article");
    const link = { href: `#${card?.id}`, class: "play face", "aria-label": plainText(card?.querySelector("h3")) };
    if (card) echo.closest("div").append(make("a", link));
  }
  // As roster/mentions.py writes a name: "Marfa (7)".
  for (const line of all(":is(.cards, .plot, .company, .beneath) p")) {
    replaceText(line, /\p{Lu}[\p{L}\p{M}’'-]*\u00a0\((\d+)\)/gu, ([text, number]) => cardLink(text, number));
  }
}

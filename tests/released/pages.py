"""Finding facts on a printed page, whatever its layout and labels. A fact is a regular expression."""

import re

import pypdfium2
from bs4 import BeautifulSoup

_BLANK = re.compile(r"(\{[^{}]*\})")
_ANYTHING = ".{0,90}?"
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u2060\ufffe"))
_PLAIN_SIGNS = str.maketrans("−“”«»„‘’", "-" + "'" * 7)


def plain(text):
    """Text without differences of case, spacing, hyphenation or quotation marks."""
    return " ".join(text.translate(_INVISIBLE).translate(_PLAIN_SIGNS).casefold().split())


def said(*phrases):
    """Matches any of these phrases. `{n:day|days}` matches either form, and other blanks any short text."""
    patterns = ["".join(map(_pattern, _BLANK.split(plain(phrase).rstrip(".")))) for phrase in phrases]
    assert all(re.search(r"[^\W\d]", pattern) for pattern in patterns), f"would match any page: {phrases}"
    return "|".join(pattern.removeprefix(_ANYTHING) for pattern in patterns)


def _pattern(text):
    if not _BLANK.fullmatch(text):
        return re.escape(text)
    forms = text[1:-1].rpartition(":")[2].split("|")
    return f"(?:{'|'.join(map(re.escape, forms))})" if len(forms) > 1 else _ANYTHING


def figures(*numbers):
    """Matches these numbers in order, with no other number between them."""
    each = (f"{number:,}".replace(",", "[, ]?") for number in numbers)
    return r"(?<!\d)" + r"\D{1,80}".join(each) + r"(?!\d)"


class Page:
    """The visible text of an HTML file."""

    def __init__(self, path):
        self.body = BeautifulSoup(path.read_text("utf-8"), "html.parser").body
        for unseen in self.body.select("style, script, template, [hidden], svg"):
            unseen.decompose()
        self.text = self._text(self.body)

    def lacks(self, facts):
        return [fact for fact in facts if not re.search(fact, self.text)]

    def passage(self, facts):
        """The text of the smallest element that holds all these facts."""
        assert self.lacks(facts) == []
        return min(self._holding(self.body, facts), key=len)

    def _holding(self, element, facts):
        text = self._text(element)
        if all(re.search(fact, text) for fact in facts):
            yield text
            for child in element.find_all(recursive=False):
                yield from self._holding(child, facts)

    @staticmethod
    def _text(element):
        """Kept on the element, because `passage` asks for it again for every room."""
        if "plain_text" not in vars(element):
            element.plain_text = plain(element.get_text(" "))
        return element.plain_text


def pdf_text(path):
    return plain(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)))

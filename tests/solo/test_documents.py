import pytest

from circumrules.solo.generate import roll_solo
from circumrules.solo.model import SoloOptions
from tests.pdf_checks import checked_pdfs


def letters(text):
    return "".join(filter(str.isalpha, text.lower()))


# The kit is long to lay out. Letter in Russian is the tightest fit, and A5 has a layout of its own.
@pytest.mark.parametrize(("language", "paper"), [("ru", "letter"), ("en", "a5")])
def test_the_kit_prints_with_every_fact_in_a_table_and_on_a_card(content, book, language, paper):
    kit = roll_solo(book, "42", SoloOptions(party=1))
    words = content.wording(language)
    pages, _ = checked_pdfs(kit, content, language, paper).values()
    text = letters("".join(pages))
    for suit in ("road", "town", "temple"):
        for fact in words.entry(f"solo.tables.{suit}.rows").values():
            assert text.count(letters(fact["text"])) == 2, fact["name"]
    if paper != "a5":
        chapters = ("loop", "oracle", "travel", "temple", "room", "foes", "finale", "rules", "treasure")
        for page, chapter in zip(pages[1:], chapters, strict=False):
            assert words.say(f"solo.chapters.{chapter}") in page.splitlines()


def test_a_fitted_kit_prints_its_own_rules_beside_the_dead(content, book):
    kit = roll_solo(book, "42", SoloOptions(party=4, level=4))
    pages, _ = checked_pdfs(kit, content, "ru", "letter").values()
    assert letters(content.wording("ru").say("fitting.solo")) in letters(pages[6])

import pytest

from circumrules.pipeline import Request, render
from circumrules.screen.model import Screen
from tests.pdf_checks import EDITIONS, checked_pdfs


@pytest.mark.parametrize(("language", "paper"), EDITIONS)
def test_the_screen_is_four_panels(content, language, paper):
    (pages,) = checked_pdfs(Screen(), content, language, paper).values()
    assert len(pages) == (8 if paper == "a5" else 4)


def test_the_screen_shows_only_the_wound_table_in_use(content):
    def text(wounds):
        return render(Screen(), content.with_wounds(wounds), Request(["md"])).files[0].data.decode()

    assert "Beheaded" in text("revised")
    assert "Beheaded" not in text("original")


@pytest.mark.parametrize(("language", "speed"), [("en", "20 ft a round"), ("ru", "20 фт за раунд")])
def test_a_monsters_speed_has_its_unit_of_time(content, language, speed):
    """A skeleton moves 60 ft a turn, and a third of that in a round."""
    html = render(Screen(), content, Request(["html"], language)).files[0].data.decode()
    assert speed in " ".join(html.split())

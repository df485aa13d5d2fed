import pytest
from pydantic import ValidationError

from circumrules.bundled import CONTENT
from circumrules.rules.setting.origins import Origins


def test_every_origin_is_worded_for_each_of_its_genders(book, words):
    for origin_id, origin in book.origins.origins.items():
        for gender in origin.genders:
            for part in ("name", "privilege", "obligation", "item"):
                assert words.say(f"origins.origins.{origin_id}.{part}", gender=gender)


def test_every_origin_is_liked_by_one_estate_and_disliked_by_another(book):
    for origin in book.origins.origins.values():
        assert min(origin.reactions.values()) < 0 < max(origin.reactions.values())


def test_every_estate_has_an_origin_and_a_trade(book):
    assert {origin.estate for origin in book.origins.origins.values()} == set(book.origins.estates)
    assert {trade.estate for trade in book.people.trades.values()} == set(book.origins.estates)


def test_an_unknown_estate_is_refused():
    with pytest.raises(ValidationError, match='"pirates"'):
        Origins(estates=["gentry"], origins={"duke": {"estate": "gentry", "reactions": {"pirates": 1}}})


def test_the_sites_chapter_has_every_item_and_every_reaction(book, words):
    page = (CONTENT / words.language / "pages" / "origins.md").read_text("utf-8")
    for origin_id, origin in book.origins.origins.items():
        assert words.say(f"origins.origins.{origin_id}.item", gender="m") in page
        assert all(f"origins.{origin_id}.reactions.{estate}:+" in page for estate in origin.reactions)

import re

from circumrules.dice import Stream
from circumrules.roster.describe import describe_person, stat_line
from circumrules.roster.mentions import Mentions
from circumrules.roster.model import Tie
from circumrules.roster.people import roll_person
from circumrules.rules.record import GENDERS
from circumrules.rules_text.money import coins
from tests.roster.helpers import (
    phrases,
)


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def test_every_phrase_reads_for_a_man_and_for_a_woman(words):
    for key in (*phrases(words, "people"), *phrases(words, "heroes")):
        for gender in GENDERS:
            assert not re.search(r"""[{}|"']""", words.say(key, gender=gender)), key


def test_a_debt_reads_rightly_from_both_ends(book, content):
    her = roll_person(book, Stream("1"), trade="baker", gender="f")
    him = roll_person(book, Stream("2"), trade="smith")
    cast = [
        her.but(name="Марья", ties=(Tie(to=2, bond="creditor", gp=5),)),
        him.but(name="Иван", ties=(Tie(to=1, bond="debtor", gp=5),)),
    ]
    told = {
        language: [plain(describe_person(one, book, words, Mentions(cast, book, words)).ties) for one in cast]
        for language in ("en", "ru")
        for words in [content.wording(language)]
    }
    assert told["en"] == ["Owes 5 gp to Иван (2).", "Марья (1) owes him 5 gp."]
    assert told["ru"] == ["Должна Ивану (2) 5 зм.", "Марья (1) должна ему 5 зм."]


def test_a_referees_own_text_is_printed_as_typed(book, words):
    person = roll_person(book, Stream("1"), trade="baker").but(
        want="A {cow}.", trade="Rat catcher", look="Grim. Tall.", build=""
    )
    text = describe_person(person, book, words)
    assert (text.want, text.trade, text.look) == ("A {cow}.", "Rat catcher", "Grim. Tall.")


def test_a_baker_fights_with_a_bread_shovel_as_an_ordinary_person(book, content):
    stats = stat_line(roll_person(book, Stream("1"), trade="baker"), book, content.wording("en"))
    assert plain(stats.attacks) == "THAC0 20: bread shovel (1d6)"
    assert plain(stats.saves) == "Fort 20 Ref 20 Will 20"


def test_copper_is_counted_out_in_gold_and_silver(book, content):
    assert plain(coins(1205, book, content.wording("en"))) == "12 gp 5 cp"


def test_ties_of_one_kind_share_a_sentence_and_a_preposition_suits_the_name(book, content):
    someone = roll_person(book, Stream("1"), trade="smith")
    cast = [
        someone.but(ties=(Tie(to=2, bond="friend"), Tie(to=3, bond="friend"))),
        someone.but(name="Степан"),
        someone.but(name="Марья", gender="f"),
    ]
    words = content.wording("ru")
    told = describe_person(cast[0], book, words, Mentions(cast, book, words)).ties
    assert plain(told) == "Дружит со Степаном (2) и Марьей (3)."

"""What a referee's own words tell of someone: a gender, and the trade of ours that is nearest."""

import re
from collections.abc import Iterator
from functools import cached_property

from circumrules.characters.names import spellings
from circumrules.loading.content import Content
from circumrules.roster.body import genders_of
from circumrules.roster.own.finder import words_in
from circumrules.roster.own.model import GivenPerson
from circumrules.rules.record import GENDERS, Gender
from circumrules.vocabulary import Glossary, Vocabulary

# A trade, and the gender that the word for it shows, if it shows one.
Calling = tuple[str, Gender | None]


class PeopleVocabulary(Vocabulary):
    """A party's words, and those that only a roster has."""

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        own = self._words[0].ids("own_people.headings")
        # A roster has no use for experience, so that column goes into the note.
        shared = ((name, id_) for name, id_ in self.headings.names if id_ != "xp")
        self.headings = Glossary((*self._listed("own_people.headings", own), *shared))
        self.estates = Glossary(self._named("origins.estates", self.book.origins.estates))
        coins = self.book.equipment.coins
        others = [coin for coin in self._words[0].ids("own_people.coins") if coin in coins]
        self.coins = Glossary(
            (*self._named("common.coins", coins), *self._listed("own_people.coins", others))
        )
        self.ranks = Glossary(self._in_each_gender("people.ranks"))
        self.trades = Glossary(self._in_each_gender("people.trades"))

    def guess(self, given: GivenPerson, *callings: str) -> GivenPerson:
        """Fill in the gender and the nearest trade. `callings` are the trade, race and class as typed."""
        name = spellings(given.name)[0]
        found = self._calling_in(" ".join((*callings[:1], given.trade or ""))) or self._calling_in(name)
        trade, shown = found or (None, None)
        if given.trade in self.book.people.trades:
            trade = given.trade
        genders = genders_of(self.book.people.trades[trade]) if trade else list(GENDERS)
        gender = (
            given.gender
            # A man's form of a trade may be meant for anyone, so it counts for less than the name.
            or (shown if shown == "f" else None)
            or self._gender_in(name, given.trade or "", *callings)
            or self.gender_by_list(name)
            or shown
            or (genders[0] if len(genders) == 1 else self.gender_of(name, callings))
        )
        return given.but(gender=gender, like=given.like or trade)

    def _calling_in(self, text: str) -> Calling | None:
        """The first trade that the text names, by the longest of its names."""
        words = words_in(text)
        runs = (words[start:end] for start in range(len(words)) for end in range(start + 3, start, -1))
        return next((self._callings[run] for run in runs if run in self._callings), None)

    def _gender_in(self, *texts: str) -> Gender | None:
        """By a title such as "Widow", which only the first word of a text can be."""
        titles = Glossary(self._listed("own_people.titles", GENDERS, with_ids=False))
        found = [titles.find(word) for text in texts for word in words_in(text)[:1]]
        return next((gender for gender in GENDERS if gender in found), None)

    @cached_property
    def _callings(self) -> dict[tuple[str, ...], Calling]:
        trades = self.book.people.trades
        nearest = [id_ for id_ in self._words[0].ids("own_people.trades") if id_ in trades]
        listed = self._listed("own_people.trades", nearest, with_ids=False)
        callings: dict[tuple[str, ...], Calling] = {words_in(name): (id_, None) for name, id_ in listed}
        for id_ in trades:
            for words in self._words:
                forms = {each: words.say(f"people.trades.{id_}", gender=each) for each in GENDERS}
                for gender, form in forms.items():
                    # As in "dyak (state secretary)".
                    for name in filter(words_in, re.split("[()]", form)):
                        shown = gender if len(set(forms.values())) > 1 else None
                        callings[words_in(name)] = (id_, shown)
        return callings

    def _in_each_gender(self, pool: str) -> Iterator[tuple[str, str]]:
        for id_ in self.book.phrases.ids(pool):
            yield id_, id_
            for words in self._words:
                yield from ((words.say(f"{pool}.{id_}", gender=gender), id_) for gender in GENDERS)

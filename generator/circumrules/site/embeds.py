"""What a line such as `::table reaction` or `::list monsters` puts in a page."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from circumrules.errors import CircumrulesError, suggestion
from circumrules.printing.edition import Edition
from circumrules.printing.templating import fill_template
from circumrules.rules_text.combat import wound_rows_for_scripts
from circumrules.site import listings, stocking_aids
from circumrules.site.changes import changes
from circumrules.site.navigation import chapters
from circumrules.site.selection import Selection
from circumrules.site.stocking_aids import StockingFigures
from circumrules.site.table_rolls import TableRolls, table_key
from circumrules.site.table_views import table_html
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.table import Table


class Download(NamedTuple):
    """One entry in a list of downloads. `paths` maps each link's text to its file in the site."""

    title: str
    about: str
    paths: Mapping[str, str]


class Downloads(NamedTuple):
    """One language's downloads: our own, the handouts printed from a project's saves, and the generator."""

    built_in: tuple[Download, ...] = ()
    handouts: tuple[Download, ...] = ()
    solo_kit: tuple[Download, ...] = ()
    generator: str = ""


class EmbedError(CircumrulesError):
    """A page asks for something that does not exist."""


class SiteContents(NamedTuple):
    """What some embeds show of the rest of the site."""

    pages: Selection
    downloads: Downloads


class Embeds:
    """Makes the HTML of each embed in one language, and caches those that depend only on the rules."""

    def __init__(self, edition: Edition, stocking: StockingFigures, own_tables: Mapping[str, Table]) -> None:
        self._own_tables = own_tables
        self._edition = edition
        self._tables = built_in_tables(edition.book, edition.words)
        self.rolls = TableRolls(edition, own_tables, self._tables)
        self._table = cache(self._make_table)
        book, words, tables = edition.book, edition.words, self._tables
        of_rules: dict[str, Callable[[], str]] = {
            "list races": lambda: self._fill(
                "entries", entries=listings.marked(listings.races, book, words), tables={}
            ),
            "list classes": self._classes,
            "list monsters": lambda: self._fill(
                "entries", entries=listings.marked(listings.monsters, book, words), tables={}
            ),
            "list spells": lambda: self._fill("spells", by_level=listings.spells(book, words)),
            "list shortcuts": lambda: self._fill("shortcuts"),
            "chart stocking": lambda: self._fill("chart", **stocking_aids.chart(stocking, words)),
            "example stocking": lambda: self._fill("example", **stocking_aids.example(stocking, tables)),
            "tool wounds": self._wound_finder,
            "tool tracker": lambda: self._tracker(stocking),
        }
        self._of_rules = {name: cache(make) for name, make in of_rules.items()}
        self._of_site: dict[str, Callable[[SiteContents], str]] = {
            "tool generator": lambda site: site.downloads.generator,
            "list pages": lambda site: self._fill("pages", chapters=chapters(site.pages.shown, words)),
            "list rulings": lambda site: self._fill("rulings", pages=site.pages.with_all_rulings()),
            "list changes": lambda site: self._fill("changes", changes=changes(edition, site.pages)),
            "list solo-kit": lambda site: self._fill(
                "downloads", downloads=site.downloads.solo_kit, explain=False
            ),
            "list downloads": lambda site: self._fill(
                "downloads", downloads=site.downloads.built_in, explain=True
            ),
            "list handouts": lambda site: self._fill(
                "downloads", downloads=site.downloads.handouts, explain=False
            ),
        }

    def html(self, line: str, site: SiteContents, *, titled: bool, in_project: bool) -> str:
        """The HTML for an embed line, given without its colons. `titled` makes a table show its title."""
        kind, _, name = line.partition(" ")
        if kind == "table":
            return self._table(name, titled, in_project)
        if line in self._of_rules:
            return self._of_rules[line]()
        if line in self._of_site:
            return self._of_site[line](site)
        known = (f"::{each}" for each in (*self._of_rules, *self._of_site, f"table {name}"))
        nearest = suggestion(f"::{line}", known)
        raise EmbedError(f'"::{line}" is not something that a page can embed.{nearest}')

    def must_wait(self, line: str) -> bool:
        """Whether an embed needs the odds, or the rest of the site."""
        return line == "chart stocking" or line in self._of_site

    def _make_table(self, name: str, titled: bool, in_project: bool) -> str:
        # A project's table changes no rule, so it never takes the place of one in our pages.
        own: Mapping[str, Table] = self._own_tables if in_project else {}
        table = own.get(name) or self._tables.get(name)
        if table is None:
            cure = suggestion(name, [*own, *self._tables]) or ' "circumrules tables --list" names them all.'
            raise EmbedError(f'there is no table called "{name}".{cure}')
        is_ours = name not in own
        key = table_key(table, name, is_ours=is_ours)
        return table_html(table, self._edition, titled=titled, is_ours=is_ours, key=key)

    def _classes(self) -> str:
        edition = self._edition
        levels = {
            class_id: table_html(self._tables[f"class-{class_id}"], edition, titled=False, noted=False)
            for class_id in edition.book.classes
        }
        entries = listings.marked(listings.classes, edition.book, edition.words)
        return self._fill("entries", entries=entries, tables=levels)

    def _wound_finder(self) -> str:
        book, words = self._edition.book, self._edition.words
        rules = {
            name: wound_rows_for_scripts(book, words, name)
            for name in book.wounds
            if name == book.wounds_in_use or not self._edition.content.settings.has_chosen_wounds
        }
        notes = {name: words.say(f"wounds.{name}.note") for name in rules}
        data = json.dumps({"rows": rules, "notes": notes}, ensure_ascii=False)
        return self._fill("wounds", rules=data, tables=list(rules))

    def _tracker(self, stocking: StockingFigures) -> str:
        rules = stocking_aids.tracker_rules(stocking.rules)
        links = stocking_aids.threat_links(self._edition.book, self._edition.words)
        return self._fill(
            "tracker", rules=json.dumps(rules, ensure_ascii=False), rooms=stocking.rooms, links=links
        )

    def _fill(self, template: str, **context: object) -> str:
        return fill_template(f"site/embeds/{template}.html", self._edition, context)

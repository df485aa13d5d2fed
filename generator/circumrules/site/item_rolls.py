"""Magic items and hoards as data for the site's scripts, which roll the details but word nothing.

A text has `%name` wherever a roll goes, and there is one text for each way in which its words can differ.
"""

from functools import cache
from itertools import product

from circumrules.dice.notation import Dice, Term
from circumrules.language.numbers import plural_form
from circumrules.language.phrase import capitalise
from circumrules.language.wording import Wording
from circumrules.rules.equipment import Item
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.treasure import Kind, Share
from circumrules.rules.treasure_rolls import item_odds
from circumrules.rules_text.items import describe_item, spell_title, stored_spell
from circumrules.tables.built_in.treasure import TABLE_OF

# Beyond these, a number takes the same form as the one that is 100 less.
_NUMBERS = range(200)
# No item rolls a die this large, so its name can be found in a text and replaced.
_STAND_IN_SIDES = 999_000


class ItemRolls:
    def __init__(self, book: Rulebook, words: Wording) -> None:
        self._book = book
        self._words = words
        self._forms = [plural_form(n, words.language) for n in _NUMBERS]
        self._odds = {kind: item_odds(book, kind) for kind in TABLE_OF}
        self._all_forms = sorted(set(self._forms))
        self._any_item = Item(id="")
        self._stand_in = cache(self._make_stand_in)

    def shared(self) -> dict[str, object]:
        """What all items need: the plural form of each number, and the spells."""
        book, words = self._book, self._words
        levels = [level for level in book.treasure.spell_levels if book.spells.of_level(level)]
        return {
            "forms": self._forms,
            "and": words.listed(["%others", "%last"]),
            "levels": [
                {
                    "level": level,
                    "weight": book.treasure.spell_levels[level],
                    "spells": [
                        {
                            "title": spell_title(each, words),
                            "text": stored_spell(each, "%copies", book, words),
                        }
                        for each in book.spells.of_level(level)
                    ],
                }
                for level in levels
            ],
        }

    def item(self, item_id: str) -> dict[str, object]:
        """`texts` is keyed by the places of the armour type and the variant, then each roll's plural form."""
        row = self._book.items[item_id]
        armours = self._book.treasure.armour_types if row.armour else {}
        choices = {"armour": armours, "variant": {name: each.weight for name, each in row.variants.items()}}
        choices = {name: weights for name, weights in choices.items() if weights}
        texts = {}
        for picked in product(*(enumerate(weights) for weights in choices.values())):
            picks = {name: id_ for name, (_, id_) in zip(choices, picked, strict=True)}
            for forms in product(self._all_forms, repeat=len(row.rolls)):
                key = [*(place for place, _ in picked), *forms]
                texts[",".join(map(str, key))] = self._text(item_id, picks, forms)
        return {
            "kept": self._odds[row.kind].get(item_id, 0) / row.weight,
            "choices": [list(weights.values()) for weights in choices.values()],
            "count": row.count and str(row.count),
            "rolls": list(map(str, row.rolls.values())),
            "spells": row.spells and str(row.spells),
            "texts": texts,
        }

    def _text(self, item_id: str, picks: dict[str, str], forms: tuple[int, ...]) -> str:
        book, words, row = self._book, self._words, self._book.items[item_id]
        stand_ins = [self._stand_in(place, form) for place, form in enumerate((self._forms[1], *forms))]
        count, *rolls = (dice for dice, _ in stand_ins)
        spells = tuple(book.spells.spells)[:1] if row.spells else ()
        item = self._any_item.but(
            id=item_id,
            picks=picks,
            spells=spells,
            count=count,
            rolls=dict(zip(row.rolls, rolls, strict=True)),
            bonus=row.bonus + (row.variants[picks["variant"]].bonus if row.variants else 0),
        )
        name, effect, _ = describe_item(item, book, words)
        for spell_id in spells:
            name = name.replace(spell_title(spell_id, words), "%titles")
            effect = effect.replace(stored_spell(spell_id, "", book, words), "%spells")
        text = f"{capitalise(name)}. {effect}".strip()
        for place, (_, printed) in enumerate(stand_ins):
            text = text.replace(printed, f"%roll{place - 1}" if place else "%count")
        return text

    def _make_stand_in(self, place: int, form: int) -> tuple[Dice, str]:
        """Dice that no other text has, and how they print. Words agree with their highest total."""
        sides = _STAND_IN_SIDES + place
        dice = Dice((Term(1, sides),), self._forms.index(form) - sides)
        return dice, self._words.text(dice)

    def hoards(self) -> dict[str, object]:
        treasure, say = self._book.treasure, self._words.say

        def share(part: Share) -> dict[str, object]:
            return {"percent": part.percent, "dice": str(part.amount)}

        def kinds(among: tuple[Kind, ...]) -> list[tuple[str, int]]:
            return [(TABLE_OF[kind], treasure.kinds[kind]) for kind in among if kind in treasure.kinds]

        return {
            "classes": [
                {
                    "name": name,
                    "coins": [
                        {**share(part), "name": say(f"common.coins.{coin}")}
                        for coin, part in hoard.coins.items()
                    ],
                    "gems": share(hoard.gems),
                    "jewellery": share(hoard.jewellery),
                    "magic": hoard.magic.percent,
                    "items": ["magic-items"] * hoard.magic.any
                    + [TABLE_OF[kind] for kind in hoard.magic.each],
                    "one_of": kinds(hoard.magic.one_of),
                }
                for name, hoard in treasure.hoards.items()
            ],
            "gems": list(treasure.gem_values.items()),
            "jewellery": str(treasure.jewellery_value),
            "gp": say("common.coins.gp"),
            "labels": [say(f"tables.hoards.columns.{part}") for part in ("coins", "gems", "jewellery")],
        }

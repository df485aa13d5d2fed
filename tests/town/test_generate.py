import subprocess
import sys

import pytest

from circumrules.dice import Stream
from circumrules.roster.model import Adventurer
from circumrules.rules.setting.town import LOOT, SIZES
from circumrules.town import market
from circumrules.town.generate import TownPeople, roll_town
from circumrules.town.model import Town, Trouble


@pytest.fixture(scope="module")
def towns(book):
    return {size: roll_town(book, size, size) for size in SIZES}


@pytest.fixture(params=SIZES)
def town(request, towns):
    return towns[request.param]


def with_trouble(town, trouble):
    return town.but(trouble=Trouble(id=trouble, reward=100))


def test_a_seed_repeats_and_a_town_survives_its_save(book, towns):
    town = roll_town(book, "small", "small")
    assert town == towns["small"]
    assert Town.model_validate_json(town.model_dump_json(), context=book) == town


def test_a_town_has_8_to_12_places_and_nobody_shares_a_name(book, town):
    assert 8 <= len({place.kind for place in town.places}) == len(town.places) <= 12
    people = [place.keeper for place in town.places]
    people += [each.person for each in (*town.officials, *town.hirelings)]
    assert len({person.name["en"] for person in people}) == len(people)
    assert {person.estate for person in people} <= set(book.origins.estates)


def test_no_two_of_a_towns_people_have_one_given_name(book):
    for seed in "012345":
        people = TownPeople(book, seed)
        names = [people.roll("smith", Stream(seed, n), race="human", gender="m").name for n in range(12)]
        assert len({name["en"].split()[0] for name in names}) == 12


def test_everything_can_be_sold_bought_and_mended(book, town):
    kinds = [book.town.places[place.kind] for place in town.places]
    assert {loot for place in town.places if place.cash for loot in place.rates} == set(LOOT)
    assert all(0 < rate < 100 for place in town.places for rate in place.rates.values())
    assert {shelf for kind in kinds for shelf in kind.sells} == set(book.town.shelves)
    assert all(market.prices(book, town, shelf) for shelf in book.town.shelves)
    assert {thing for kind in kinds for thing in kind.mends} == {"armour", "weapon", "firearm"}


def test_everyone_for_hire_has_a_wage_and_one_has_a_class(town):
    assert all(hireling.person.wage for hireling in town.hirelings)
    assert sum(isinstance(hireling.person, Adventurer) for hireling in town.hirelings) == 1


def test_each_rumour_has_its_own_teller_who_is_not_its_subject(book, town):
    assert len({rumour.teller for rumour in town.rumours}) == len(town.rumours)
    for rumour in town.rumours:
        assert town.places[rumour.teller - 1].kind != book.town.rumoured_of.get(rumour.id)
    assert not set(market.more_tellers(town, 3)) & {rumour.teller for rumour in town.rumours}


def test_arms_cost_what_the_equipment_list_says_unless_they_are_short(book, towns):
    calm, besieged = (with_trouble(towns["large"], trouble) for trouble in ("bride", "raid"))
    assert market.prices(book, calm, "weapons")["long-sword"] == 1000
    assert market.prices(book, besieged, "weapons")["long-sword"] == 1500
    assert market.prices(book, besieged, "firearms")["musket"] == book.equipment.weapons["musket"].cost


def test_only_the_revised_table_breaks_weapons(content):
    assert market.breakables(content.with_wounds("revised").book) == {"armour", "weapon", "firearm"}
    assert market.breakables(content.with_wounds("original").book) == {"armour"}


def test_wounds_heal_one_a_day_after_four_days_of_regaining_health(book):
    assert [market.days_to_mend(book, wounds) for wounds in (1, 6)] == [5, 10]


def test_a_small_treasure_goes_to_the_generous_buyer_and_a_great_one_to_the_rich(towns):
    place = towns["small"].places[0]
    generous, rich = (
        place.but(rates={"jewellery": 80}, cash=200),
        place.but(rates={"jewellery": 50}, cash=1000),
    )
    town = towns["small"].but(places=(generous, rich))
    assert market.best_offer(town, 250) == (1, 80, 200, 1)
    assert market.best_offer(town, 5000) == (2, 50, 1000, 3)


def test_the_rules_name_only_what_has_wording(book, words):
    towns = book.town
    assert set(towns.places) == set(words.ids("town.places"))
    assert set(towns.wares) == set(words.ids("town.wares"))
    assert set(towns.shortages) <= set(words.ids("town.troubles"))
    assert set(towns.rumoured_of) <= {*words.ids("town.rumours.sound"), *words.ids("town.rumours.idle")}
    assert {place.trade for place in towns.places.values()} <= set(book.people.trades)
    stocked = {ware for shelf in towns.shelves.values() for ware in shelf}
    assert {ware for size in towns.sizes.values() for ware in size.lacks} <= stocked


def test_a_towns_records_load_without_shapely():
    script = "import sys, circumrules.town.generate; sys.exit('shapely' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

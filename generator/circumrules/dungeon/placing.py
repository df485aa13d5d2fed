"""Giving a story's rooms their places on a floor plan, and its two camps their ground."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product
from math import ceil

from circumrules.dice import Stream
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.dungeon.routes import Routes
from circumrules.rules.setting.rooms import OPEN_SHAPES, RoomSize
from circumrules.rules.setting.stories import ROLES, Camp, Story, StoryRoom

# How far in a room belongs, from 0 at the entrance to 1 at the finale.
_DEPTHS = {"outer": 0.2, "middle": 0.5, "inner": 0.85, "figure": 0.2, "first-camp": 0.45, "second-camp": 0.7}
# In squares of floor.
_SMALL, _LARGE = 9, 30
_LONG = 2.3
# A roofed room under the sky, or the reverse. It outweighs every other cost.
WRONG_ROOF = 100
# Below this share of the rooms, a story's room is placed even under the wrong roof.
_LEAST_SHARE = 0.55
# The costs of a room with a role being out of the party's way, and in a room that the referee has worded.
_OUT_OF_THE_WAY, _OWN_WORDS = 50, 10
# The costs of a band in the figure's room, and of none in a camp's home to guard what the other camp wants.
_CROWDED_FIGURE, _EMPTY_HOME = 3, 12
# The cost of each door that the figure's room adds to the shortest way, which is all that some parties see.
_DETOUR = 2
# Each camp has what the other wants. With their homes fewer doors apart than this, the errand is too short.
_HOMES_APART, _EACH_DOOR_SHORT = 3, 2.5
# A band is drawn to the camp that its room was written for, and twice as hard in a camp's home.
_PULL = {"first": -1, None: 0, "second": 1}


def misfit(size: RoomSize, plan: RoomPlan) -> float:
    """How badly a room of the plan suits words that were written for a room of this size."""
    if (size == "open") != (plan.shape in OPEN_SHAPES):
        return WRONG_ROOF
    area, is_long = plan.size[0] * plan.size[1], max(plan.size) >= _LONG * min(plan.size)
    actual = "long" if is_long else "small" if area <= _SMALL else "large" if area >= _LARGE else "middling"
    if size in (actual, "open"):
        return 0
    # A hall in a closet, or a closet in a hall.
    is_glaring = "small" in (size, actual) and "middling" not in (size, actual)
    return 2.5 if is_glaring else 0.8


def place_story(
    story: Story, plans: Sequence[RoomPlan], occupied: Collection[int], percent: int, stream: Stream
) -> dict[int, str]:
    """The story's room for each number that has one. `occupied` are the rooms that rolled monsters."""
    if not story.rooms or len(plans) < len(ROLES):
        return {}
    routes, first, last = Routes(plans), plans[0].number, plans[-1].number
    placed = {first: story.room_with("entrance"), last: story.room_with("finale")}
    inward = sorted(plans[1:-1], key=lambda plan: (routes.depths[plan.number], plan.number))
    progress = {plan.number: (index + 0.5) / len(inward) for index, plan in enumerate(inward)}
    detours = routes.detours()

    def cost(room: StoryRoom, plan: RoomPlan) -> float:
        astray = 5 * abs(progress[plan.number] - _DEPTHS[room.role or room.depth])
        # A camp is best found at home, and the figure alone.
        wrong_company = room.role is not None and (plan.number in occupied) == (room.role == "figure")
        if room.role:
            astray += (
                _OUT_OF_THE_WAY * (plan.number not in routes.on_the_way) + _OWN_WORDS * plan.has_own_words
            )
        if room.role == "figure":
            # The figure explains the feud, so being met early counts twice.
            astray += 5 * progress[plan.number] + _DETOUR * detours.get(plan.number, 0)
        if room.role == "second-camp":
            homes = [number for number, id_ in placed.items() if story.rooms[id_].role == "first-camp"]
            doors = routes.distances(homes).get(plan.number, _HOMES_APART)
            astray += _EACH_DOOR_SHORT * max(0, _HOMES_APART - doors)
        astray += wrong_company * (_CROWDED_FIGURE if room.role == "figure" else _EMPTY_HOME)
        return astray + misfit(room.size, plan) + stream.fraction()

    for role in ("first-camp", "second-camp", "figure"):
        id_ = story.room_with(role)
        costs = {plan.number: cost(story.rooms[id_], plan) for plan in inward if plan.number not in placed}
        placed[min(costs, key=costs.__getitem__)] = id_

    # Each room's own luck decides which are left out, or the best fitting would always come.
    luck = {id_: 2 * stream.fraction() for id_, room in story.rooms.items() if room.role is None}
    unworded = [plan for plan in inward if not plan.has_own_words]
    pairs = [
        (cost(story.rooms[id_], plan) + luck[id_], plan.number, id_) for id_, plan in product(luck, unworded)
    ]
    # A referee's map may have no room under the sky at all.
    for price, number, id_ in sorted(pair for pair in pairs if pair[0] < WRONG_ROOF or not plans[0].own):
        share = percent / 100 if price < WRONG_ROOF else min(percent / 100, _LEAST_SHARE)
        if len(placed) < ceil(share * len(plans)) and number not in placed and id_ not in placed.values():
            placed[number] = id_
    return placed


def divide_between_camps(
    story: Story, placed: dict[int, str], routes: Routes, occupied: Collection[int]
) -> dict[int, Camp]:
    """Each room goes to the camp whose home is nearer. Bands are shared as evenly as rooms allow."""
    if not placed:
        return {}
    numbers = {id_: number for number, id_ in placed.items()}
    first, second = numbers[story.room_with("first-camp")], numbers[story.room_with("second-camp")]
    from_first, from_second = routes.distances([first]), routes.distances([second])
    # Above 0, a room is nearer the second camp's home. Ties go by turns.
    lean = {
        number: from_first.get(number, 0) - from_second.get(number, 0) or number % 2 - 0.5
        for number in routes.neighbours
    }
    pull = Counter({number: _PULL[story.rooms[id_].camp] for number, id_ in placed.items()})
    pull[first], pull[second] = -2, 2
    bands = sorted(occupied, key=lambda number: (pull[number], lean[number]))
    if len(bands) > 1:
        fewest = max(1, sum(pull[number] < 0 for number in bands))
        most = len(bands) - max(1, sum(pull[number] > 0 for number in bands))
        of_first = max(1, min(max(len(bands) // 2, fewest), most))
        lean |= {number: -1 if index < of_first else 1 for index, number in enumerate(bands)}
    return {number: "second" if towards > 0 else "first" for number, towards in lean.items()}

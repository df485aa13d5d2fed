import json
import re
from math import ceil
from pathlib import Path


def test_the_weeks_of_selling_count_the_valuables_and_not_the_coin(run):
    assert run("packet", "--seed", 11, "--town", "--format", "json,html").exit_code == 0
    dungeon = json.loads(Path("output/packet-11.json").read_text("utf-8"))["dungeon"]
    riches = [*(room.get("reward") or {} for room in dungeon["rooms"]), dungeon["boss"]["hoard"]]
    valuables = sum(sum(each.get(kind, ())) for each in riches for kind in ("gems", "jewellery"))
    assert any(each.get("gold") for each in riches)

    book = " ".join(next(Path("output").glob("*referee*.html")).read_text("utf-8").split())
    sale = re.search(
        r"holds ([\d,]+) gp in valuables.*?pays (\d+)% and has ([\d,]+) gp in hand\. ([^.]*)", book
    )
    worth, rate, cash = (int(figure.replace(",", "")) for figure in sale.groups()[:3])
    weeks = ceil(valuables * rate / 100 / cash)
    assert worth == valuables
    assert (f"take {weeks} weeks" if weeks > 1 else "enough for all") in sale[4]

import json
import re
from pathlib import Path

import pytest


def result_of(run, name):
    rolled = run("roll", name, "--seed", "1")
    assert rolled.exit_code == 0, rolled.stderr
    return rolled.stdout.partition("\n")[2].strip()


def chain(tables, row):
    return "".join(f"t{n}: ['{row.format(n + 1)}']\n" for n in range(1, tables)) + f"t{tables}: [End]\n"


def test_a_seed_repeats_a_roll_in_either_notation(run):
    first, second = (run("roll", dice, "--seed", "x").stdout for dice in ("100d6+5", "100к6 + 5"))
    assert first == second
    assert 105 <= int(first) <= 605


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("roll", "1001d6"), "1,000"),
        (("roll", "3d"), "not dice notation"),
        (("roll", "rewrd"), 'Did you mean "reward"?'),
        (("roll", "weapons"), "has no dice"),
        (("odds", "1000d1000"), "too many outcomes"),
        (("odds", "1d1000000"), "too many to list"),
    ],
)
def test_what_cannot_be_rolled_is_a_usage_error(run, arguments, message):
    result = run(*arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_the_problems_of_all_files_are_reported_and_nothing_is_written(run, write):
    result = run("tables", write("a.csv", "d4,x\n1-3,A\n"), "missing.csv")
    assert result.exit_code == 1
    assert "a.csv, line 2" in result.stderr
    assert "missing.csv: there is no such file" in result.stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("3d1 wolves and 2к1+1 сов", "3 wolves and 3 сов"),
        ("2d1×10 gp or 2d1 x 1,000 sp, 5d1gp", "20 gp or 2000 sp, 5gp"),
        ("[[4d1]] rats in room D7, дом д5, add6", "4 rats in room D7, дом д5, add6"),
        ("A box of [[Odd Things]]", "A box of 2 keys"),
        ("2d1 × [[odd-things|stuff]]", "2 keys; 2 keys"),
        ("3d1 [[odd things]]", "3 2 keys"),
    ],
)
def test_dice_and_references_in_a_result_are_rolled(run, write, text, result):
    write("t.md", f"# Top\n1. {text}\n\n# Odd things (d1)\n1. 2d1 keys\n")
    assert result_of(run, "t.md#top") == result


def test_a_reference_may_be_to_a_file_beside_or_to_a_built_in_table(run, write):
    write("My Beasts.csv", "d2,x\n1-2,a wolf\n")
    text = result_of(run, write("t.csv", "d2,x\n1-2,[[my beasts]] with a gem of [[gems]]\n"))
    assert re.fullmatch(r"a wolf with a gem of [\d,]+\sgp", text)


@pytest.mark.parametrize("name", ["../secret", "../secret.csv", "link"])
@pytest.mark.usefixtures("links_allowed")
def test_a_reference_cannot_leave_the_folder(run, write, name):
    write("secret.csv", "d2,x\n1-2,Hidden\n")
    Path("in").mkdir()
    Path("in/link.csv").symlink_to("../secret.csv")
    result = run("roll", write("in/t.csv", f"d2,x\n1-2,[[{name}]]\n"))
    assert (result.exit_code, "Hidden" in result.output) == (1, False)


def test_one_table_of_a_file_can_be_picked(run, write):
    write("t.md", "# Cats\n1-2. Tom\n\n# Dogs\n1-2. Rex\n")
    assert result_of(run, "t.md#dogs") == "Rex"
    assert {"Tom", "Rex"} <= set(result_of(run, "t.md").split())


@pytest.mark.parametrize("command", ["roll", "tables"])
def test_a_cycle_is_reported_with_its_path(run, write, command):
    write("b.csv", "d2,x\n1,End\n2,[[a]]\n")
    result = run(command, write("a.csv", "d2,x\n1,End\n2,[[b]]\n"))
    assert result.exit_code == 1
    assert "b.csv, line 3: these tables form a cycle: a -> b -> a." in result.stderr


def test_an_unknown_name_stops_a_roll_but_only_warns_when_printing(run, write):
    write("t.csv", "d2,x\n1,A\n2,[[potons]]\n")
    rolled, printed = run("roll", "t.csv"), run("tables", "t.csv", "--format", "md")
    assert (rolled.exit_code, printed.exit_code) == (1, 0)
    assert all(
        'line 3: there is no dice table called "potons". Did you mean "potions"?' in each.stderr
        for each in (rolled, printed)
    )


def test_tables_nest_twenty_deep_and_no_more(run, write):
    assert result_of(run, write("a.yaml", chain(20, "[[t{0}]]"))) == "End"
    assert "limit of 20 levels" in run("roll", write("b.yaml", chain(21, "[[t{0}]]"))).stderr


@pytest.mark.parametrize("row", ["[[t{0}]] [[t{0}]] [[t{0}]]", "999999999 × [[t{0}]]"])
def test_the_rolls_in_one_result_are_capped(run, write, row):
    assert "limit of 10,000 rolls" in run("roll", write("t.yaml", chain(15, row))).stderr


def test_a_reward_ends_in_named_items_that_can_be_used(run):
    text = "".join(run("roll", "rewards", "--seed", seed).stdout for seed in range(25))
    assert "Potion of " in text
    assert not re.search(r"\[\[|1d4 potions|Treasure map|Roll again|cleric", text)


def test_odds(run):
    assert re.search(r"\n +7 +16\.67% +58\.33% +6/36", run("odds", "2d6").stdout)
    assert re.search(r"6–8 +44,44% +16/36", run("odds", "reaction", "--lang", "ru").stdout)


def test_the_odds_of_stocking_are_the_rules_figures(run):
    figures = {"60.785", "33.170", "57", "0.03944", "0.09657", "0.41806", "0.88471", "0.00046"}
    assert figures <= set(run("odds", "stocking").stdout.split())


def test_the_list_names_every_table(run):
    ids = {line.split()[0] for line in run("tables", "--list").stdout.splitlines()}
    assert {"threat", "reward", "wounds", "class-fighter", "potions"} <= ids


def test_a_save_keeps_dice_tables_and_charts_apart_and_prints_again(run):
    run("tables", "races", "reaction", "--format", "json,md")
    save = json.loads(Path("output/tables.json").read_text("utf-8"))
    assert [chart["id"] for chart in save["charts"]] == ["races"]
    assert save["tables"][0]["rows"][1] == {"from": 3, "to": 5, "cells": ["Indifferent"], "chance": "9/36"}
    again = run("render", "output/tables.json", "--format", "md", "--out", "-")
    assert again.stdout == Path("output/tables.md").read_text("utf-8")


def test_a_list_of_66_is_not_taken_for_a_d66_when_its_save_is_opened(run, write):
    run("tables", write("t.txt", "Ivan\n" * 66), "--format", "json")
    assert "| 17 | Ivan | 1/66" in run("render", "output/tables.json", "--format", "md", "--out", "-").stdout


def test_a_cell_stays_text_in_html_and_markdown(run, write):
    write("t.csv", "<i>T</i>\nd2,<u>x</u>\n1,<script>alert(1)</script> {{ 7*7 }}\n2,![a](b) | *c*\n")
    run("tables", "t.csv", "--format", "html,md")
    html, markdown = (Path(f"output/tables.{kind}").read_text("utf-8") for kind in ("html", "md"))
    assert "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7*7 }}" in html
    assert not re.search("<(script|i|u)>", html + markdown)
    assert r"!\[a\]" in markdown
    assert r"\| \*c\*" in markdown


def test_a_list_that_is_passed_over_can_be_named_or_referred_to(run, write):
    write("t.md", "# Finds\n1-2. A [[keys]] key\n\n# Keys\n- bone\n- bone\n\n# Locks (d6)\n- tin\n- wax\n")
    assert 'passed over, for having no dice: "Keys" (line 5)' in run("roll", "t.md").stderr
    assert (result_of(run, "t.md"), result_of(run, "t.md#Keys")) == ("A bone key", "bone")
    assert "passed over" not in run("roll", "t.md#Keys").stderr
    assert "line 9: 1d6 has 6 rolls" in run("roll", "t.md#Locks").stderr


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("[[Old Mill]]", "Old Mill"),
        ("[[Places/Ford#Banks\\|the ford]]", "the ford"),
        ("[[Miller]]", "Miller"),
        ("[[Ghost]]", "Ghost"),
        ("[[Finds]]", "Finds"),
        ("[[Ills#Ague\\|ague]]", "ague"),
        ("[[Mire#Advice\\|advice]]", "advice"),
    ],
)
def test_a_link_to_a_note_is_text(run, write, link, text):
    write("Ills.md", "# Ague\n- You shiver.\n- You are slow.\n")
    write("Mire.md", "# Advice\n- Rope\n- Poles\n\n# Lights (d2)\n1. Red\n2. Blue\n")
    write("Miller.md", "He is old.\n")
    write("Ghost.md", "She walks by night.\n\n- Hates salt.\n- Fears bells.\n")
    result = run("roll", write("Finds.md", f"| d2 | x |\n|-|-|\n| 1-2 | See {link} |\n"), "--seed", 1)
    assert (result.exit_code, result.stdout.splitlines()[-1], result.stderr) == (0, f"See {text}", "")


def test_a_link_that_is_nearly_a_table_is_warned_of(run, write):
    result = run("roll", write("t.md", "1-2. Two [[potons]]\n"))
    assert (result.exit_code, 'Did you mean "potions"?' in result.stderr) == (0, True)


@pytest.mark.parametrize(("folder", "target"), [("vault", "vault/Nets.md#haul"), ("content/tables", "haul")])
def test_dice_roller_references_are_rolled(run, write, folder, target):
    Path(folder).mkdir(parents=True)
    write("circumrules.toml", "")
    write(f"{folder}/Deep Water.md", "| dice: 1d2 | Fish |\n|-|-|\n| 1-2 | pike |\n\n^a1b2\n")
    haul = "| dice: 1d2 | Haul |\n|-|-|\n| 1-2 | `dice: 2[[Deep Water^a1b2]]` in `dice: [](Nets.md#^net)` |\n"
    write(f"{folder}/Nets.md", f"{haul}^haul\n\n| Net |\n|-|\n| a seine |\n^net\n")
    assert result_of(run, target) == "pike; pike in a seine"


def test_a_list_passed_over_in_a_project_keeps_its_id(run, write):
    Path("content/tables").mkdir(parents=True)
    write("circumrules.toml", "")
    write("content/tables/mire.md", "# Lights\n1-2. Red\n\n# Poles\n- ash\n- ash\n")
    assert [result_of(run, name) for name in ("mire", "lights", "poles")] == ["Red", "Red", "ash"]
    assert "poles" not in run("tables", "--list").stdout

"""The kinds of tie between two people. A bond is what the other person is to this one."""

from typing import Literal, get_args

from circumrules.rules.record import Record

# fmt: off
Bond = Literal[
    "spouse", "sibling", "sweetheart", "friend", "godkin", "rival", "accomplice", "comrade",
    "parent", "child",
    "creditor", "debtor",
    "beloved", "admirer",
    "offender", "offended",
    "employer", "servant",
    "host", "lodger",
    "rescuer", "rescued",
    "recruiter", "recruit",
    "commander", "subordinate",
    "protector", "protected",
    "watcher", "watched",
    "blackmailer", "blackmailed",
    "bully", "bullied",
    "deceiver", "deceived",
    "accuser", "accused",
    "briber", "bribed",
    "hunter", "hunted",
]
# fmt: on
BONDS: tuple[Bond, ...] = get_args(Bond)
KIN: tuple[Bond, ...] = ("spouse", "sibling", "parent", "child")
LOVE: tuple[Bond, ...] = ("sweetheart", "beloved", "admirer")
# The bonds that differ at their two ends. The key is the one who acts: a chart's arrow starts there.
PAIRS: dict[Bond, Bond] = {
    "parent": "child",
    "debtor": "creditor",
    "admirer": "beloved",
    "offended": "offender",
    "employer": "servant",
    "host": "lodger",
    "rescuer": "rescued",
    "recruiter": "recruit",
    "commander": "subordinate",
    "protector": "protected",
    "watcher": "watched",
    "blackmailer": "blackmailed",
    "bully": "bullied",
    "deceiver": "deceived",
    "accuser": "accused",
    "briber": "bribed",
    "hunter": "hunted",
}
CONVERSE = PAIRS | {second: first for first, second in PAIRS.items()}


class BondNeeds(Record):
    """Who may have a rolled tie: the one who `holds` it, and the `other`. With `once`, nobody holds two."""

    holds: str = ""
    other: str = ""
    once: bool = False

"""What every rolled result has, whatever its kind."""

from typing import Any

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from circumrules.rules.record import Record
from circumrules.rules.wounds import WoundTableId


class Options(Record):
    """The options that change the game. Language and paper do not."""

    wounds: WoundTableId = "revised"


class Result(Record):
    """A kind narrows `kind` to its command's name, and `options` to its own.

    A result that is not rolled has an empty `seed`. `rerolled` lists the parts that were rolled again.
    `content` is the referee's own rules and wording, without which the result could not be printed.
    One that was opened from an `edited` save stays so, wherever it is saved again.
    """

    kind: str
    seed: str = ""
    options: Options
    rerolled: tuple[str, ...] = ()
    content: dict[str, Any] = {}
    edited: SkipJsonSchema[bool] = Field(default=False, exclude=True)

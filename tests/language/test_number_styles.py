import random

import pytest
from babel.numbers import format_decimal

from circumrules.bundled import LANGUAGES
from circumrules.language.numbers import number


@pytest.mark.parametrize("language", LANGUAGES)
def test_numbers_are_printed_as_babel_prints_them(language):
    dice = random.Random(1)
    values = [0.0, 1000, 100.0, 10**12, 0.0004, 2.0005, 1e-7, 1e22, -1234.5]
    values += [round(dice.uniform(-5000, 5000), dice.randrange(6)) for _ in range(500)]
    expected = [format_decimal(value, locale=language).replace("-", "−") for value in values]
    assert [number(value, language) for value in values] == expected

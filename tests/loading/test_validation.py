import pytest
from pydantic import ValidationError

from circumrules.loading.validation import faults
from circumrules.rules.classes import CharacterClass

SOUND = {"prime": ["str"], "good_save": "fort", "health": 8, "health_die": "1d8", "progression": "fighter"}


@pytest.mark.parametrize(
    ("change", "path", "cause"),
    [
        ({"helth": 1}, ("helth",), '"helth" is not a known key. Did you mean "health"?'),
        ({"kit": {"wepons": []}}, ("kit", "wepons"), 'Did you mean "weapons"?'),
        ({"health": "ten"}, ("health",), 'must be a whole number, not "ten".'),
        ({"health": 0}, ("health",), "must be at least 1, not 0."),
        ({"good_save": "forte"}, ("good_save",), 'Did you mean "fort"?'),
        ({"prime": ["str", "luck"]}, ("prime", 1), '"prime.2" must be'),
        ({"prime": "str"}, ("prime",), 'must be a list, even of one: ["str"].'),
        ({"prime": []}, ("prime",), "needs at least 1"),
        ({"health_die": "100d100"}, ("health_die",), "outside the limits"),
    ],
)
def test_one_mistake_is_one_fault_in_plain_words(change, path, cause):
    data = SOUND | change
    with pytest.raises(ValidationError) as refusal:
        CharacterClass.model_validate(data)
    (fault,) = faults(refusal.value, CharacterClass, data)
    assert fault.path == path
    assert cause in fault.cause

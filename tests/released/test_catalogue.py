import pytest

from tests.released.catalogue import COMMANDS, RENEW, arguments, entry, kept_entries


@pytest.mark.parametrize("command", COMMANDS)
def test_a_seed_rolls_what_the_catalogue_says(command, run):
    rolled = entry(command, run(*arguments(command)).stdout)
    assert rolled == kept_entries().get(command), f"Generation has changed. If that is meant, run: {RENEW}"

import pytest

from circumrules.tables.importers import read_tables


@pytest.fixture
def read(tmp_path):
    """Write a table file, from text or bytes, and read it."""

    def read(name, text):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_tables(tmp_path / name, name)

    return read

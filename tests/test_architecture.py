"""What import-linter and mypy cannot hold."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import circumrules

WITHOUT_COMPILED_LIBRARIES = """
import sys
sys.modules.update(dict.fromkeys(["shapely", "numpy", "nh3", "weasyprint", "resvg_py", "PIL", "chardet"]))
sys.modules.update(dict.fromkeys(["yaml._yaml", "markupsafe._speedups"]))
import circumrules
for result in (circumrules.roll_packet(1), circumrules.roll_characters(1), circumrules.roll_roster(1)):
    circumrules.save(result)
    circumrules.render(result, language="ru", formats=["html"])
files = {name: str(getattr(module, "__file__", "")) for name, module in sys.modules.items()}
compiled = (name for name in files if "site-packages" in files[name] and files[name].endswith(("so", "pyd")))
print(*{name.partition(".")[0] for name in compiled})
"""


def test_no_two_public_classes_share_a_name():
    modules = (ast.parse(file.read_text("utf-8")) for file in Path(circumrules.__file__).parent.rglob("*.py"))
    names = Counter(node.name for module in modules for node in module.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_packets_characters_and_rosters_need_no_compiled_library_but_pydantics(tmp_path):
    command = [sys.executable, "-c", WITHOUT_COMPILED_LIBRARIES]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.stdout.split() == ["pydantic_core"], result.stderr
    assert len(list(tmp_path.rglob("*.html"))) == 3 + 1 + 2


def test_a_mistyped_field_in_a_copy_is_caught(book):
    assert book.health.but(hit_die=6).hit_die == 6
    with pytest.raises(TypeError, match="hit_dice"):
        book.health.but(hit_dice=6)

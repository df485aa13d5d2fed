"""What a preview reports, and what it rebuilds."""

import mimetypes

import pytest

from circumrules.checking import check_project
from circumrules.errors import OutputError
from circumrules.files import File
from circumrules.site.preview import Preview
from circumrules.site.server import PreviewServer


def test_a_preview_reports_all_that_check_does_until_it_is_mended(project):
    files = {"content/tables/inn.txt": "1. A [[rumors]]\n2. Rats", "content/tables/rumours.txt": "1. a\n2. b"}
    root = project(files | {"content/pages/town/inn.md": "Ask [[Olga]]."}).project.root.resolve()
    preview = Preview(root, check_project)
    problems, warnings = check_project(root)

    built, findings = preview.build()
    assert "en/inn.html" in dict(built)
    assert "rumors" in findings.error and "Olga" in str(findings.warnings)
    assert findings == ("\n".join(map(str, problems)), warnings)

    project({"content/pages/town/Olga.md": "[Cellar](cellar.md)"})
    built, findings = preview.build([root / "content/pages/town/Olga.md"])
    assert built is None and findings.warnings == []
    assert "rumors" in findings.error and "cellar.md" in findings.error

    project({"content/pages/town/Olga.md": "Tall.", "content/tables/inn.txt": "1. A [[rumours]]\n2. Rats"})
    built, findings = preview.build([root / "content/tables/inn.txt"])
    assert findings == ("", [])
    assert b'<a href="olga.html">Olga</a>' in dict(built)["en/inn.html"]


def test_a_second_server_cannot_share_a_port():
    with PreviewServer(0) as first, pytest.raises(OutputError, match="Choose another with --port"):
        PreviewServer(first.server_port)


def test_a_script_is_served_as_one_whatever_the_system_calls_it(monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with PreviewServer(0) as server:
        server.show([File("a.js", b"")], "")
        assert server.answer("a.js")[1].endswith("/javascript")

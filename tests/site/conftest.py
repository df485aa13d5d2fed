from dataclasses import replace

import pytest

from circumrules.loading.project.settings import Project, Settings
from circumrules.site.render import Site
from tests.site.helpers import Files


@pytest.fixture(scope="session")
def built(content):
    return Files(Site(content, "https://example.org/rules").files({}))


@pytest.fixture
def project(tmp_path, content):
    """Write files into a project, and give its content."""
    root = tmp_path / "project"

    def write(files, over=content, **settings):
        for name, data in {"circumrules.toml": "", **files}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return replace(over, project=Project(root, Settings(**settings)))

    return write


@pytest.fixture
def site_of():
    return lambda content: Files(Site(content).files({}))

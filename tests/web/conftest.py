from functools import partial

import pytest
from pages import MODULE, tenfoot


@pytest.fixture
def visit(watched_page):
    """Opens a page from the disk, with no network."""
    return partial(watched_page, home=("file:", "blob:"), offline=True)


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    (folder / "bell.txt").write_text(MODULE)
    tenfoot("export", folder / "bell.txt", "-o", folder / "bell.html")
    return folder / "bell.html"

import pytest
from pages import MODULE, tenfoot


@pytest.fixture
def visit(browser):
    """Opens a page from the disk. It must throw nothing, breach no policy and ask nothing of the network."""
    troubles, contexts = [], []

    def open_page(url, context=None, prelude="", **device):
        if not context:
            contexts.append(context := browser.new_context(reduced_motion="reduce", offline=True, **device))
        page = context.new_page()
        page.add_init_script(prelude)
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("dialog", lambda asked: asked.accept() if asked.type == "beforeunload" else troubles.append(asked))
        page.on("console", lambda said: "Policy" in said.text and troubles.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(("file:", "blob:")) or troubles.append(asked.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    (folder / "bell.txt").write_text(MODULE)
    tenfoot("export", folder / "bell.txt", "-o", folder / "bell.html")
    return folder / "bell.html"

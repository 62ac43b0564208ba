"""The OpenAPI document is true, and nothing that it suggests breaks the server."""

import re
import subprocess
import sys

import jsonschema
import pytest
from serving import ENTER, GOBLINS


@pytest.fixture(scope="module")
def document(server):
    return server.http.get("/openapi.json")


def test_every_reference_leads_to_a_schema(document):
    references = set(re.findall(r'"\$ref":"([^"]*)"', document.text))
    assert "#/components/schemas/commands.MoveParty" in references
    assert references <= {f"#/components/schemas/{name}" for name in document.json()["components"]["schemas"]}


def test_replies_fit_their_schemas(server, document, game):
    def check(name, value):
        jsonschema.Draft202012Validator(document.json() | {"$ref": f"#/components/schemas/{name}"}).validate(value)

    check("party", server.http.post("/api/parties", json={}).json())
    check("Outcome", game.send(GOBLINS | {"extra": 1}, game.referee).json())
    check("Outcome", game.play(ENTER, GOBLINS, token=game.referee))
    check("Table", game.get().json())
    check("Screen", game.get("/screen?path=i").json())
    check("Muster", server.http.post("/api/musters", json={"seed": 1}).json())
    check("referee_view", game.get("/view?visibility=referee", game.referee).json())
    check("save", game.save())
    with game.following() as messages:
        check("Happening", next(messages))


# PostgreSQL refuses all that SQLite does, and more.
@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_schemathesis_finds_no_server_error(server, game, tmp_path):
    game.play(ENTER)
    (tmp_path / "schemathesis.toml").write_text(f"""
        headers = {{ Authorization = "Bearer {game.referee}" }}
        parameters = {{ game_id = "{game.id}" }}
        [[operations]]
        include-operation-id = ["create_game", "import_save", "replace_referee_token"]
        headers = {{ Authorization = "Bearer {server.operator}" }}
        parameters = {{ game_id = "{server.new_game().id}" }}
    """)
    # A stream never ends, so it is left to the other tests.
    options = "--checks not_a_server_error --phases fuzzing --max-examples 10 --seed 1 --suppress-health-check all"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *options.split()]
    run = subprocess.run(
        [*command, "--exclude-operation-id-regex", "follow_events|make_dungeon"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 15" in run.stdout
    assert "Authentication failed" not in run.stdout

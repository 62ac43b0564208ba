import json

import jsonschema
import pytest
from client import FIXTURES, VAULT

SUBJECTS = ["commands", "events", "view", "referee_view", "adventure", "party", "rules", "save"]


def examples(name):
    return [json.loads(line) for line in (FIXTURES / f"messages/{name}.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("subject", SUBJECTS)
def test_each_schema_is_valid_and_describes_every_field(validator, subject):
    schema = validator(subject).schema
    jsonschema.Draft202012Validator.check_schema(schema)
    for name, record in schema["$defs"].items():
        for key, field in record["properties"].items():
            assert "const" in field or field["description"], f"{name}.{key}"


@pytest.mark.parametrize("subject", ["commands", "events"])
def test_every_command_and_event_agrees_with_its_schema(validator, subject):
    schema = validator(subject)
    for example in examples(subject):
        schema.validate(example)


def test_the_schema_and_the_engine_need_the_same_fields_of_a_command(validator, start):
    schema, game = validator("commands"), start(VAULT, "--referee")
    for example in examples("commands"):
        for key in example:
            lacking = {name: value for name, value in example.items() if name != key}
            error = game.query("check", command=lacking).get("error", {}).get("message", "")
            assert schema.is_valid(lacking) != error.startswith(f"command.{key}: missing"), (example, key, error)


def test_documents_agree_with_their_schemas(validator, party_of_four):
    validator("adventure").validate(json.loads(VAULT.read_bytes()))
    validator("party").validate(json.loads(party_of_four.read_bytes()))
    save = validator("save")
    for path in sorted(FIXTURES.glob("saves/*.json")):
        save.validate(json.loads(path.read_bytes()))
    assert not save.is_valid(json.loads(VAULT.read_bytes()))

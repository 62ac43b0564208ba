"""`tenfoot run`, with every document, command, event and view passed through the package's typed classes.

`make conformance` plays the recorded games against it.
"""

import argparse
import json
import sys
from pathlib import Path

import msgspec

import tenfoot


def start(options):
    if not options.party:
        return tenfoot.GameSession.load(options.game)
    adventure = tenfoot.load_adventure(options.game)
    rebuilt = msgspec.structs.replace(adventure)
    rules = msgspec.json.decode(Path(options.rules).read_bytes(), type=tenfoot.Ruleset) if options.rules else None
    return tenfoot.GameSession.new(tenfoot.Party.load(options.party), rebuilt, seed=int(options.seed), ruleset=rules)


def answer(game, request):
    if request.get("query") == "view":
        return game.view(tenfoot.Visibility(request.get("visibility", "player"))).to_dict()
    try:
        command = None if "query" in request else tenfoot.parse_command(request)
    except tenfoot.TenfootError:
        command = None
    if not command:
        return json.loads(game.answer(request, tenfoot.Visibility.REFEREE))
    result = game.execute(command)
    rejections, events = ([one.to_dict() for one in part] for part in (result.rejections, result.events))
    return {"accepted": result.accepted, "rejections": rejections, "events": events}


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for name in ("verb", "game", "--party", "--rules", "--seed"):
        parser.add_argument(name)
    parser.add_argument("--referee", action="store_true")
    game = start(parser.parse_args())
    for line in sys.stdin:
        print(json.dumps(answer(game, json.loads(line))), flush=True)

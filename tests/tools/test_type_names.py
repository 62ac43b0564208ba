import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAMESPACE = re.compile(r"namespace ?([\w:]*) \{")
DEFINITION = re.compile(r"(?:struct|class|enum class) (?:\[\[\w+\]\] )?(\w+)(?: [^;]*)? \{|TF_ENUM\((\w+)")


def types_with_linkage(path):
    scopes = []
    for line in path.read_text("utf-8").splitlines():
        if opened := NAMESPACE.match(line):
            scopes.append(opened[1])
        elif line.startswith("}  // namespace"):
            scopes.pop()
        elif "" not in scopes and (defined := DEFINITION.match(line)):
            yield "::".join([*scopes, defined[1] or defined[2]])


def test_no_two_types_share_a_name():
    """The linker would silently give both the destructor of one."""
    homes = defaultdict(set)
    for folder in ["include", "src", "apps"]:
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            for name in types_with_linkage(path):
                homes[name].add(path)
    assert "tenfoot::Game" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}

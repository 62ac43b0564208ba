"""A MkDocs hook that writes the libraries' reference, from the built Python package and from the C header."""

from __future__ import annotations

import ast
import importlib
import inspect
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = Path(os.environ.get("TENFOOT", ROOT / "build/dev/tenfoot")).parent / "python"
MODULES = ("tenfoot", "tenfoot.kernel", "tenfoot.battle", "tenfoot.encounter", "tenfoot.gym")
RECORDS = "tenfoot.model"
WIDTH = 88

Definition = ast.FunctionDef | ast.ClassDef


def module_called(name: str) -> ModuleType:
    if str(PACKAGE) not in sys.path:
        sys.path.insert(0, str(PACKAGE))
    return importlib.import_module(name)


@cache
def definitions(module: str) -> dict[str, Definition]:
    """They are read from the source, where annotations are as short as they were written."""
    tree = ast.parse(inspect.getsource(module_called(module)))
    return {node.name: node for node in tree.body if isinstance(node, Definition)}


def signature(function: ast.FunctionDef, name: str) -> str:
    decorators = {ast.unparse(one) for one in function.decorator_list}
    result = ast.unparse(function.returns).strip("'") if function.returns else "None"
    if decorators & {"property", "cached_property"}:
        return f"{name}: {result}"
    parameters, depth = [""], 0
    for letter in ast.unparse(function.args):
        depth += (letter in "[({") - (letter in "])}")
        if letter == "," and depth == 0:
            parameters.append("")
        else:
            parameters[-1] += letter
    shown = [one.strip() for one in parameters if one not in ("self", "cls", "")]
    ending = "" if function.name == "__init__" else f" -> {result}"
    line = f"{name}({', '.join(shown)}){ending}"
    return line if len(line) <= WIDTH else "\n".join([f"{name}(", *(f"    {one}," for one in shown), f"){ending}"])


def function_entry(function: ast.FunctionDef, name: str) -> str:
    return f"```python\n{signature(function, name)}\n```\n\n{ast.get_docstring(function) or ''}\n"


def field_rows(kind: ast.ClassDef) -> Iterator[str]:
    for node, after in zip(kind.body, [*kind.body[1:], None], strict=True):
        if isinstance(node, ast.AnnAssign) and "ClassVar" not in (annotation := ast.unparse(node.annotation)):
            told = after.value if isinstance(after, ast.Expr) else None
            meaning = " ".join(str(told.value).split()) if isinstance(told, ast.Constant) else ""
            short = annotation.replace("abc.", "").replace("typing.", "")
            yield f"- `{ast.unparse(node.target)}: {short}`{' (optional)' * bool(node.value)} {meaning}"
        elif isinstance(node, ast.Assign) and not ast.unparse(node).startswith("_"):
            yield f"- `{ast.unparse(node)}`"


def class_entry(kind: ast.ClassDef, module: str) -> Iterator[str]:
    yield f"{ast.get_docstring(kind) or ''}\n"
    # What a private base has is shown as its heirs' own.
    hidden = [definitions(module)[name] for name in map(ast.unparse, kind.bases) if name.startswith("_")]
    bases = [base for base in hidden if isinstance(base, ast.ClassDef)]
    for part in (kind, *bases):
        yield from field_rows(part)
    yield ""
    for method in (node for part in (kind, *bases) for node in part.body if isinstance(node, ast.FunctionDef)):
        if any(ast.unparse(one) == "overload" for one in method.decorator_list):
            continue
        # Only the package makes those that are made from the engine's objects.
        if method.name == "__init__" and "_core." not in ast.unparse(method.args):
            yield function_entry(method, kind.name)
        elif not method.name.startswith("_"):
            yield function_entry(method, f"{kind.name}.{method.name}")


def module_section(name: str, told: set[int]) -> Iterator[str]:
    module = module_called(name)
    yield f"\n## {name}\n\n{inspect.getdoc(module)}\n"
    exported = {key: getattr(module, key) for key in module.__all__}
    yield from (f"- `{key} = {value}`" for key, value in exported.items() if isinstance(value, int))
    for key, value in exported.items():
        if not (inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value))):
            continue
        yield f"\n### {key}\n"
        if value.__module__ == RECORDS:
            yield f"A [record](records.md#{key.lower()})."
        elif id(value) in told:
            yield f"The same as [`tenfoot.{key}`](#{key.lower()})."
        elif isinstance(node := definitions(value.__module__)[key], ast.ClassDef):
            yield from class_entry(node, value.__module__)
        else:
            yield function_entry(node, key)
        told.add(id(value))


def python_page() -> Iterator[str]:
    told: set[int] = set()
    for name in MODULES:
        yield from module_section(name, told)


def records_page() -> Iterator[str]:
    for name, node in sorted(definitions(RECORDS).items()):
        if isinstance(node, ast.ClassDef):
            yield f"\n## {name}\n"
            yield from class_entry(node, RECORDS)


def c_page() -> Iterator[str]:
    yield f"```c\n{(ROOT / 'bindings/c/tenfoot.h').read_text(encoding='utf-8')}```"


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    for write in (python_page, records_page, c_page):
        if page.file.src_uri == f"reference/{write.__name__.removesuffix('_page')}.md":
            return markdown[: markdown.index("## In a checkout")] + "\n".join(write())
    return markdown

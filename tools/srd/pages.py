"""The SRD as pages of numbered plain-text lines, with their sections and tables."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote

from .cells import CompileError, Record, slug, span

T = TypeVar("T")

LINK = re.compile(r'\[([^\[\]]*)\]\(\S+ "([^"]*)"\)')
FURNITURE = re.compile(r"|---|(\| --- )+\||## Contents|\s*- \[[\d.]+ .*\]\(#.*\)")


@dataclass(frozen=True)
class Line:
    file: str
    number: int
    text: str
    links: tuple[str, ...] = ()  # The titles of the pages that it links to.

    @property
    def cells(self) -> list[str]:
        return [" ".join(cell.split()) for cell in self.text.strip()[1:-1].split("|")]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this line's place in front of any failure to read it."""
        try:
            yield
        except (CompileError, ValueError) as error:
            raise CompileError(f"{self.file}:{self.number}: {error}") from error


@dataclass(frozen=True)
class Section:
    """A heading and the lines under it, those of its subsections included."""

    heading: Line
    lines: list[Line]

    @property
    def title(self) -> str:
        return self.heading.text.lstrip("# ")

    @property
    def opening(self) -> list[Line]:
        """The lines before the first subsection."""
        return _leading(self.lines, lambda line: not line.text.startswith("#"))

    def sections(self, depth: int) -> list["Section"]:
        closes = re.compile(rf"#{{1,{depth}}} ")
        return [
            Section(line, _leading(self.lines[index + 1 :], lambda later: not closes.match(later.text)))
            for index, line in enumerate(self.lines)
            if line.text.startswith("#" * depth + " ")
        ]

    def section(self, depth: int, title: str) -> "Section":
        for section in self.sections(depth):
            if section.title == title:
                return section
        raise CompileError(f"{self.heading.file}: no section {title!r}")

    def table(self, caption: str, headers: int = 1) -> list[Line]:
        """The rows of the table under an italic caption, without its header rows."""
        for index, line in enumerate(self.lines):
            if line.text == f"*{caption}*":
                return _leading(self.lines[index + 1 :], lambda row: row.text.startswith("|"))[headers:]
        raise CompileError(f"{self.heading.file}: no table {caption!r}")


def _leading(lines: list[Line], holds: Callable[[Line], bool]) -> list[Line]:
    return lines[: next((index for index, line in enumerate(lines) if not holds(line)), len(lines))]


def read_page(file: str, text: str) -> Section:
    lines = [
        Line(file, number, LINK.sub(r"\1", raw).replace("\\-", "-").rstrip(), tuple(m[2] for m in LINK.finditer(raw)))
        for number, raw in enumerate(text.splitlines(), 1)
        if not FURNITURE.fullmatch(raw.rstrip())
    ]
    if not lines or not lines[0].text.startswith("# "):
        raise CompileError(f"{file}:1: a page starts with its title")
    return Section(lines[0], lines[1:])


class Srd:
    """A folder of SRD pages, found by title and read with their errata applied."""

    def __init__(self, folder: Path, errata: Iterable[Record] = ()) -> None:
        self._folder = folder
        # Some names are percent-encoded twice.
        self._files = {slug(unquote(unquote(path.stem))): path for path in sorted(folder.glob("*.md"))}
        self._corrected: dict[str, str] = {}
        for erratum in errata:
            text = self._text(erratum["page"])
            if erratum["printed"] not in text:
                raise CompileError(f"errata.toml: {erratum['page']} no longer prints {erratum['printed']!r}")
            self._corrected[slug(erratum["page"])] = text.replace(erratum["printed"], erratum["use"])

    def _text(self, title: str) -> str:
        key = slug(title)
        if key not in self._files:
            raise CompileError(f"{self._folder}: no page {title!r}")
        try:
            return self._corrected.get(key) or self._files[key].read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            raise CompileError(f"{self._files[key].name}: not UTF-8 text") from error

    @property
    def slugs(self) -> list[str]:
        return list(self._files)

    def page(self, title: str) -> Section:
        text = self._text(title)
        return read_page(self._files[slug(title)].name, text)


def each(rows: Iterable[Line], read: Callable[..., T]) -> list[T]:
    """Read each row of a table by passing its cells to `read`."""
    records = []
    for row in rows:
        with row.blamed():
            try:
                records.append(read(*row.cells))
            except TypeError as error:
                raise CompileError(f"unexpected columns in {row.text!r}") from error
    return records


def bands(rows: list[Line], first: int, last: int, read: Callable[..., Record], column: int = 0) -> list[Record]:
    """A table whose rows cover `first` to `last` once each. `read` gets the cells but that of the range."""
    records: list[Record] = []
    for row in rows:
        with row.blamed():
            low, high = span(row.cells[column])
            due = records[-1]["up_to"] + 1 if records else first
            if low != due or high < low or (row is rows[-1] and high != last):
                raise CompileError(f"the rows do not cover {first} to {last} once each")
        [fields] = each([row], lambda *cells: read(*cells[:column], *cells[column + 1 :]))
        records.append({"up_to": high} | fields)
    return records

"""Reads a column of actual and a column of predicted labels, with or without a column of counts."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from tutor.metrics.matrix import Axis
from tutor.metrics.tables.counts import count_in, is_whole
from tutor.metrics.tables.errors import TableError, quoted
from tutor.metrics.tables.grid import SPACE, WIDE_GAP, split
from tutor.metrics.tables.label_lists import counted_note
from tutor.metrics.tables.labels import key, tidy
from tutor.metrics.tables.limits import MAX_LABEL_ROWS, check_label_rows
from tutor.metrics.tables.markup import undecorated
from tutor.metrics.tables.reading import Reading
from tutor.metrics.tables.tally import Classes, Pair, fit
from tutor.metrics.tables.words import heading, is_total
from tutor.text import Text

_LINES_BEFORE_HEADER = 30
_LONGEST_HEADER = 50_000
_CHUNK = 1 << 20
_SEPARATORS = ("\t", "|", ";", ",", SPACE)
_COUNT_HEADING = re.compile(r"counts?|n|freq(?:uency)?|total|数量|频数|计数|[个人次]数|样本数")

_RAGGED = Text(
    "the rows are of unequal length. This one has {found} where {expected} cells are expected.",
    "各行长度不一致。这一行应有 {expected} 个单元格，实际有 {found} 个。",
)
_BROKEN_QUOTES = Text(
    "a quoted cell is not closed properly, or is too long.",
    "带引号的单元格没有正确结束，或者过长。",
)
_REPEATED_PAIR = Text(
    "the pair {pair} already has a count in the column {column}. Give one matrix at a time.",
    "{pair}这一组合在{column}列中已经有计数了。请一次只提供一个矩阵。",
)
_REPEATED_HEADER = Text(
    "the header appears again. Give one set of labels at a time.",
    "表头再次出现。请一次只提供一组标签。",
)
_RIVAL_COLUMNS = Text(
    "more than one column could hold the labels: {names}. Keep one actual and one predicted.",
    "有多列都可能是标签：{names}。请只保留一列真实标签和一列预测标签。",
)
_PERHAPS_COUNTS = Text(
    'Each pair of labels comes once, so the column {column} may hold counts. Name it "count" '
    "if it does, and remove it if not.",
    "每种标签组合只出现一次，{column}列可能是计数。如果是，请把它改名为“count”；如果不是，请删除该列。",
)
_COUNTS_FROM = Text("The counts are from the column {column}.", "计数取自{column}列。")


class _Header(NamedTuple):
    line: int
    separator: str
    names: Sequence[str]
    actual: int
    predicted: int

    @property
    def counts(self) -> int | None:
        found = (at for at, name in enumerate(self.names) if _COUNT_HEADING.fullmatch(key(name)))
        return next(found, None)


def read_label_file(text: str) -> Reading | None:
    top = [line[:_LONGEST_HEADER] for line in islice(_lines(text), 2 * _LINES_BEFORE_HEADER)]
    filled = [
        (number, plain)
        for number, line in enumerate(top, 1)
        if (plain := undecorated(line)).strip(",; ")
    ]
    for index, (number, line) in enumerate(filled[:-1][:_LINES_BEFORE_HEADER]):
        for separator in _SEPARATORS:
            following = [split(row, separator) for _, row in filled[index + 1 : index + 4]]
            if separator in line and (header := _header(number, line, separator, following)):
                return _counted(text, header)
    return None


def _lines(text: str) -> Iterator[str]:
    """Split a piece at a time, so that a million lines are never held at once."""

    def pieces() -> Iterator[list[str]]:
        start = 0
        while (end := text.find("\n", start + _CHUNK)) != -1:
            yield text[start:end].split("\n")
            start = end + 1
        yield text[start:].split("\n")

    return chain.from_iterable(pieces())


def _header(number: int, line: str, separator: str, rows: list[list[str]]) -> _Header | None:
    """The line as the header of a label file, unless it is better seen as that of a matrix."""
    names = [tidy(name) for name in split(line, separator)]
    if separator == SPACE:
        phrases = WIDE_GAP.split(line.strip())
        names = phrases if 1 < len(phrases) >= len(rows[0]) - 1 else names
    # R and pandas number the rows in a column that has no heading.
    if len(rows[0]) == len(names) + 1 and tidy(rows[0][0]).isdigit() and rows[0][-1].strip():
        names = ["", *names]
    if "false" in map(key, names) or len(list(filter(None, names))) > len(rows[0]):
        return None
    actual, predicted = (_columns_for(names, axis) for axis in Axis)
    if not actual or not predicted:
        return None
    first_row = [*rows[0], *[""] * len(names)]
    if not (first_row[actual[0]].strip() and first_row[predicted[0]].strip()):
        return None
    if separator == SPACE and (len(rows[0]) != len(names) or re.search("[,;|:=]", line)):
        return None
    cells = [{key(row[at]) for row in rows if at < len(row)} for at in (actual[0], predicted[0])]
    if len(actual) + len(predicted) > 2:
        rivals = [names[at] for at in actual + predicted]
        if any(map(is_whole, cells[0] | cells[1])) and not cells[1] <= {"0", "1"} >= cells[0]:
            return None
        if any(key(heading(name).name) in cells[0] | cells[1] for name in rivals):
            return None
        raise TableError(_RIVAL_COLUMNS.fill(names=quoted(*rivals)), number)
    if any(is_total(name) for name in names) and key(heading(names[predicted[0]]).name) in cells[0]:
        return None
    return _Header(number, separator, names, actual[0], predicted[0])


def _columns_for(names: Sequence[str], axis: Axis) -> list[int]:
    fits = [fit(name, axis) for name in names]
    best = max(fits, default=0)
    return [at for at, found in enumerate(fits) if found == best > 0]


def _records(text: str, header: _Header) -> Iterator[tuple[int, list[str]]]:
    lines = islice(_lines(text), header.line, None)
    if header.separator in ("|", SPACE):
        for number, line in enumerate(lines, header.line + 1):
            yield number, split(line, header.separator) if undecorated(line) else []
        return
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            yield header.line + reader.line_num, cells
    except csv.Error:
        raise TableError(_BROKEN_QUOTES, header.line + reader.line_num) from None


def _counted(text: str, header: _Header) -> Reading:
    check_label_rows(text.count("\n") - MAX_LABEL_ROWS * 9)
    width, actual, predicted, count = (
        len(header.names),
        header.actual,
        header.predicted,
        header.counts,
    )
    classes = Classes()
    tally: dict[Pair, int] = {}
    last_cells = []
    cases = 0
    for line, cells in _records(text, header):
        if len(cells) != width and not (cells := _fitted(cells, header, line)):
            continue
        pair = cells[actual], cells[predicted]
        if count is None and pair in tally:
            tally[pair] += 1
        elif any(map(str.strip, cells)):
            _check_new(pair, header, line, is_repeat=pair in tally)
            for label in pair:
                classes.meet(label, line)
            tally[pair] = 1 if count is None else count_in(tidy(cells[count]), line)
            last_cells.append(tidy(cells[-1]))
        else:
            continue
        cases += 1
        if cases > MAX_LABEL_ROWS:
            check_label_rows(cases)
    note = counted_note(sum(tally.values()), header.names[actual], header.names[predicted])
    if count is not None:
        note += _COUNTS_FROM.fill(column=quoted(header.names[count]))
    elif (
        cases == len(tally) > 2
        and width - 1 not in (actual, predicted)
        and all(map(is_whole, last_cells))
    ):
        raise TableError(_PERHAPS_COUNTS.fill(column=quoted(header.names[-1])))
    return classes.reading(tally, note)


def _fitted(cells: list[str], header: _Header, line: int) -> list[str]:
    """A row with as many cells as the header, or no cells if it is blank or a comment."""
    width = len(header.names)
    if not any(map(str.strip, cells)) or cells[0].startswith("#"):
        return []
    if len(cells) > width and not any(map(str.strip, cells[width:])):
        return cells[:width]
    if len(cells) < width and not any(header.names[len(cells) :]):
        return [*cells, *[""] * (width - len(cells))]
    raise TableError(_RAGGED.fill(found=len(cells), expected=width), line)


def _check_new(pair: Pair, header: _Header, line: int, *, is_repeat: bool) -> None:
    if tuple(map(tidy, pair)) == (header.names[header.actual], header.names[header.predicted]):
        raise TableError(_REPEATED_HEADER, line)
    if is_repeat and header.counts is not None:
        column = quoted(header.names[header.counts])
        raise TableError(_REPEATED_PAIR.fill(pair=quoted(*pair), column=column), line)

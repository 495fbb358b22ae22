"""Reads two lists of labels, such as `y_true = [...]` and `y_pred = [...]`."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tutor.metrics.matrix import Axis
from tutor.metrics.tables.errors import TableError, quoted
from tutor.metrics.tables.labels import tidy
from tutor.metrics.tables.limits import MAX_LABEL_ROWS, MAX_TABLE_LINES, check_label_rows
from tutor.metrics.tables.reading import Reading
from tutor.metrics.tables.tally import Classes, fit
from tutor.text import Text

_NAME = r"(?P<name>[^\W\d][\w .]{0,30}+)"
_BRACKETED = re.compile(
    rf"(?:^|[{{,;])[ \t>\"']{{0,20}}+{_NAME}[\"']?\s{{0,20}}+(?:[:=]|<-)\s{{0,20}}+"
    r"(?:[\w.]{0,20}+\(){0,2}[\[(](?P<items>[^\[\]()]*+)[\])](?P<more> ?[*+])?",
    re.MULTILINE,
)
_ACROSS_A_LINE = re.compile(
    r"^[ |]{0,20}+(?P<name>[^\W\d]{1,20}+(?: (?:labels?|class|values?))?)"
    r"[ :=,;|\t]++(?P<items>.++)(?P<more>)",
    re.MULTILINE | re.IGNORECASE,
)
_QUOTED_ITEM = re.compile(r"'[^'\n]*+'|\"[^\"\n]*+\"")
_ITEM_SEPARATORS = (",", "、", ";", "|", "\t")

_UNEQUAL = Text(
    "The lists are of unequal length: {actual} has {actuals} labels and {predicted} has "
    "{predictions}.",
    "两个列表长度不同：{actual}有 {actuals} 个标签，{predicted}有 {predictions} 个。",
)
_SEVERAL = Text(
    "There are several lists of labels for one axis: {names}. Give one pair at a time.",
    "同一类标签有多个列表：{names}。请一次只提供一对。",
)
_COMPUTED = Text(
    "The list {name} is an expression. Write out its labels.",
    "列表{name}是一个表达式，请把标签逐个写出。",
)
_READ = Text(
    "Counted {cases} pairs of labels, with {actual} as the actual class "
    "and {predicted} as the predicted class.",
    "统计了 {cases} 对标签：{actual}是真实类别，{predicted}是预测类别。",
)


class _List(NamedTuple):
    name: str
    source: str
    is_computed: bool


def items_of(source: str) -> list[str]:
    return [tidy(item) for item in _split(source.strip(" []()"))]


def read_label_lists(text: str) -> Reading | None:
    for form in (_BRACKETED, _ACROSS_A_LINE):
        lists = list(_lists(text, form))
        actual, predicted = (_best(lists, axis) for axis in Axis)
        if actual and predicted and (form is _BRACKETED or _are_labels(actual, predicted)):
            for rivals in (actual, predicted):
                if len(rivals) > 1:
                    raise TableError(_SEVERAL.fill(names=quoted(*(one.name for one in rivals))))
            return _counted(actual[0], predicted[0])
    return None


def counted_note(cases: int, actual: str, predicted: str) -> Text:
    return _READ.fill(cases=f"{cases:,}", actual=quoted(actual), predicted=quoted(predicted))


def _lists(text: str, form: re.Pattern[str]) -> Iterator[_List]:
    for match in islice(form.finditer(text), MAX_TABLE_LINES):
        yield _List(match["name"].strip(), match["items"], bool(match["more"]))


def _best(lists: list[_List], axis: Axis) -> list[_List]:
    best = max((fit(one.name, axis) for one in lists), default=0)
    return [one for one in lists if best and fit(one.name, axis) == best]


def _are_labels(actual: list[_List], predicted: list[_List]) -> bool:
    """Tell two lines of labels from a table's headings, in which no class comes twice."""
    if len(actual) > 1 or len(predicted) > 1:
        return False
    first, second = (items_of(one[0].source[:2000].strip(",;|\t")) for one in (actual, predicted))
    repeats = all(
        len(set(items) - {""}) < len(items) - items.count("") for items in (first, second)
    )
    return repeats and bool(set(first) & set(second))


def _split(source: str) -> list[str]:
    source = source.strip(" \n" + "".join(_ITEM_SEPARATORS))
    if source.startswith(("'", '"')):
        check_label_rows((source.count("'") + source.count('"')) // 2)
        if not _QUOTED_ITEM.sub("", source).strip(", \t\n"):
            return _QUOTED_ITEM.findall(source)
    separator = next((mark for mark in _ITEM_SEPARATORS if mark in source), None)
    items = source.split(separator, MAX_LABEL_ROWS)
    check_label_rows(len(items))
    return items


def _counted(actual: _List, predicted: _List) -> Reading:
    for one in (actual, predicted):
        if one.is_computed:
            raise TableError(_COMPUTED.fill(name=quoted(one.name)))
    actuals, predictions = _split(actual.source), _split(predicted.source)
    classes = Classes()
    for labels in (actuals, predictions):
        for label in dict.fromkeys(labels):
            classes.meet(label)
    if len(actuals) != len(predictions):
        names = {"actual": quoted(actual.name), "predicted": quoted(predicted.name)}
        raise TableError(_UNEQUAL.fill(names, actuals=len(actuals), predictions=len(predictions)))
    tally = Counter(zip(actuals, predictions, strict=True))
    return classes.reading(tally, counted_note(len(actuals), actual.name, predicted.name))

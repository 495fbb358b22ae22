"""Decides which class is the positive one."""

import re
from collections.abc import Sequence

from tutor.metrics.tables.errors import TableError, quoted
from tutor.metrics.tables.labels import evident_positive, is_short_for, key, polarity
from tutor.metrics.tables.lines import normalised
from tutor.metrics.tables.reading import Reading
from tutor.text import Text

_DECLARATION = re.compile(
    r"(?:positive['\"]?[ _](?:class|label)|pos_label|^\W{0,4}positive|正类|正例)"
    r" {0,20}(?:[:=]|is\b|[为是]) {0,20}(?P<label>[^,;()\t|\n。]{1,100})",
    re.IGNORECASE | re.MULTILINE,
)
# A declaration stands before or after the data, never among a million labels.
_EDGE = 20_000

_NO_SUCH_CLASS = Text(
    "There is no class {label} to take as positive. The classes are {labels}.",
    "没有名为{label}的类别，无法将它作为正类。现有类别：{labels}。",
)
_CHOSEN = Text("The positive class is {label}, as you asked.", "按你的指定，正类是{label}。")
_DECLARED = Text(
    "The positive class is {label}, as the input says.", "根据输入内容，正类是{label}。"
)
_EVIDENT = Text(
    "The positive class is {label}, going by its name.", "根据类别名称，正类是{label}。"
)


def with_positive(reading: Reading, text: str, chosen: str | None, *, is_labelled: bool) -> Reading:
    labels = reading.matrix.labels
    if chosen is not None:
        positive, reason = _named(normalised(chosen), labels), _CHOSEN
        if positive is None:
            raise TableError(_NO_SUCH_CLASS.fill(label=quoted(chosen), labels=quoted(*labels)))
    elif reading.positive is not None:
        positive, reason = reading.positive, _DECLARED
    elif not is_labelled:
        return reading
    elif (positive := _declared(text, labels)) is not None:
        reason = _DECLARED
    elif (positive := evident_positive(labels)) is not None:
        reason = _EVIDENT
    else:
        return reading
    note = reason.fill(label=quoted(labels[positive]))
    return Reading(reading.matrix, positive, reading.notes, note)


def _named(name: str, labels: Sequence[str]) -> int | None:
    """The one class that a name fits, by the strictest test that any class passes."""
    for fits in (
        [label == name for label in labels],
        [key(label) == key(name) for label in labels],
        [is_short_for(name, label) and len(key(name)) < len(key(label)) for label in labels],
        [polarity(name) is not None and polarity(label) is polarity(name) for label in labels],
    ):
        if any(fits):
            return fits.index(True) if sum(fits) == 1 else None
    return None


def _declared(text: str, labels: Sequence[str]) -> int | None:
    keys = [key(label) for label in labels]
    for match in _DECLARATION.finditer(f"{text[:_EDGE]}\n{text[-_EDGE:]}"):
        if (name := key(match["label"].rstrip(". "))) in keys:
            return keys.index(name)
    return None

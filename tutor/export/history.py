"""The answers as CSV, for a spreadsheet."""

import csv
import re
from datetime import UTC, datetime
from pathlib import Path

from tutor.study.store.history import EXPORTED, History

# A spreadsheet would run =1+1 as a formula, and turn the answer 1/3 into the 3rd of January.
_NOT_LEFT_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|\s*\d+\s*[-/:]\s*\d+\s*$")


def write_history(history: History, path: Path) -> None:
    # Without the byte order mark, Excel takes UTF-8 for the local code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["time", *EXPORTED[1:]])
        for at, *values in history.exported():
            local = datetime.fromtimestamp(at, UTC).astimezone()
            writer.writerow([f"{local:%Y-%m-%d %H:%M:%S}", *map(_cell, values)])


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _NOT_LEFT_AS_TEXT.match(value) else value

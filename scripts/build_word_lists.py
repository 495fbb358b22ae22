"""Rebuilds the spelling lists from Debian's `scowl` package."""

import re
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
TARGET = Path(__file__).parent.parent / "question_bank" / "english" / "spelling"
DIALECTS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
# SCOWL grades words from 10, the commonest, to 95. Past 60 they mostly hide misspellings.
COMMON_GRADES = (10, 20, 35)
RARE_GRADES = (40, 50, 55, 60)


def words_of(grades: tuple[int, ...]) -> set[str]:
    files = (SCOWL / f"{dialect}-words.{grade}" for dialect in DIALECTS for grade in grades)
    lines = (line for file in files if file.exists() for line in file.read_bytes().split())
    return {line.decode() for line in lines if re.fullmatch(rb"[a-z]+", line)}


def main() -> None:
    common = words_of(COMMON_GRADES)
    TARGET.mkdir(exist_ok=True)
    for name, words in (("common", common), ("rare", words_of(RARE_GRADES) - common)):
        (TARGET / f"{name}.txt").write_bytes("".join(f"{w}\n" for w in sorted(words)).encode())
    (TARGET / "SCOWL-LICENCE.txt").write_bytes(NOTICE.read_bytes())


if __name__ == "__main__":
    main()

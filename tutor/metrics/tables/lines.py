"""Text as numbered lines of ordinary characters."""

import re
import unicodedata
from typing import NamedTuple

_UNSEEN = re.compile(
    r"\x1b\[[0-9;]{0,40}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\ufeff\ud800-\udfff]"
)
# Normalising would turn the footnote in 40² into 402, and a thin space into a gap between cells.
_LOST_IN_NORMALISING = re.compile(r"[¹²³⁰⁴-⁹]|[\u2009\u202f](?=\d{3})")
_DASH = re.compile("[−–‐]")

_UPRIGHT = re.compile("[│┃║┆┊¦]")
_RULE = re.compile(r"[-=+|:_~*\s\u2500-\u257f]*|\s*```.*|sep=.")
_DECORATION = re.compile(r"\*\*|`|\[,\d+\]|\[\d+,\]|</?(?:b|strong|em|i)>|^##(?= )|^#>")
_SHARE = re.compile(r"(?<=\d) ?\(\d{1,3}(?:\.\d{1,9})? ?%\)")


class Line(NamedTuple):
    number: int
    text: str


def normalised(text: str) -> str:
    """One kind of line end, no invisible characters, and half-width for full-width."""
    text = _UNSEEN.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if text.isascii():
        return text
    return _DASH.sub("-", unicodedata.normalize("NFKC", _LOST_IN_NORMALISING.sub("", text)))


def undecorated(line: str) -> str:
    """A line without emphasis, with one kind of upright bar. A ruled line comes back empty."""
    if _RULE.fullmatch(line) and not re.fullmatch(r"[\s|]*+[-+][\s|]++[-+][\s|]*+", line):
        return ""
    line = _DECORATION.sub("", _UPRIGHT.sub("|", line)).replace("<br>", " ")
    return _SHARE.sub("", line).rstrip(" ")

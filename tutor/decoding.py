"""Turns a user's file into text."""

from tutor.errors import TutorError

# Left to choose among all encodings, the detector misreads small GBK files.
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Judging how natural the text looks refuses or misreads small tables, even in UTF-8. With a
    # sample of one character, the first of the encodings in which the bytes are valid wins.
    best = from_bytes(
        data, steps=1, chunk_size=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if best is None:
        raise TutorError(f"{name} is not a text file. Save it as plain text or CSV, in UTF-8.")
    return str(best)

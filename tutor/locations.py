"""Where the content and the user's files live."""

import os
from pathlib import Path

_APP = "confusion-tutor"


def built_in_bank() -> Path:
    """The bank is inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent
    shipped = package / "question_bank"
    return shipped if shipped.is_dir() else package.parent / "question_bank"


def data_folder() -> Path:
    if home := os.environ.get("TUTOR_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path(_APP, appauthor=False)


def cache_folder() -> Path:
    if os.environ.get("TUTOR_HOME"):
        return data_folder() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path(_APP, appauthor=False)

"""The Textual app. No other package imports Textual."""

import os
import sys

# Under this key protocol, committing five or more Chinese characters types garbage. Windows asks
# for it regardless, and would misread Esc with the flag set. Textual reads it on first import.
if sys.platform != "win32":
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")

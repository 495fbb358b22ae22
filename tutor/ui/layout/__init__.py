"""Lays content out as styled lines. Nothing here needs Textual, so commands print with it too."""

"""Files to take away: printable HTML, an Anki deck, CSV."""

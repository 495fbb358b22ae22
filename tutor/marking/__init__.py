"""Marks numbers, formulas and written interpretations. Loads no content."""

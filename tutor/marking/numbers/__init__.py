"""Reads and marks numbers and formulas."""

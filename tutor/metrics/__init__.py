"""Confusion matrices, their metrics and the facts that follow from them."""

"""The one kind of failure that reaches the user as a message and not as a crash."""


class TutorError(Exception):
    """An expected failure. Its text names the cause and, where there is one, the remedy."""

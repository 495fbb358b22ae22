"""Gives each token one part of speech, reading from left to right.

The text may be ungrammatical, so agreement counts for little: in "the model miss many cases",
"miss" must still come out as the verb.
"""

from tutor.english.labels import Tag
from tutor.english.tagging.content_words import content_tag
from tutor.english.tagging.context import Context
from tutor.english.tagging.function_words import function_tag
from tutor.english.tagging.verb_roles import verb_role
from tutor.english.tokens import Token


def tag(tokens: list[Token]) -> None:
    context = Context(tokens)
    for index, token in enumerate(tokens[1:-1], start=1):
        context.move_to(index)
        token.tag = function_tag(context) or content_tag(context)
        token.labels.add(token.tag)
        if token.tag is Tag.VERB and (role := verb_role(context)):
            token.labels.add(role)
        context.record()

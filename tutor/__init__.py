"""A terminal tutor for confusion-matrix exam questions."""

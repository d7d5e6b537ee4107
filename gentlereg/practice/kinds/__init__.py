"""One kind of question for each skill.

A kind writes a `Draft`. Once a format lists it, only its working, hints and reasons may be
reworded, and its draws must keep their order. To ask it another way, write another kind.
"""

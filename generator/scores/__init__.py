"""The optional service for the day's times. It needs the `scores` extra.

player    whoever holds a secret; known here only by its hash
entry     a player's first finish on one date
ranked    an entry whose run has no reset; the others are listed without a rank
unaided   a ranked entry with no hint; these have a second ranking among themselves
standing  an entry, and its place among that day's
tally     how many of a day's entries fall in one whole second
spread    the day's ranked times as a histogram
"""

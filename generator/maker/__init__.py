"""Boards in the shape of a picture. Pure, and not frozen: what it makes is stored whole."""

"""Boards as pictures: SVG, pixels, link previews and a terminal's text."""

"""Checks of a site: before it is published, as built, and live."""

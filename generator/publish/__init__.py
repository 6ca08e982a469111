"""Decide what the site holds, write what changed, and check a built site."""

"""Listing every file that a site holds, and making the stale ones."""

"""Alembic's scripts. To change a table, add a file to versions/ and edit tables.py to match."""

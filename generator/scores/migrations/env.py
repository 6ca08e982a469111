"""Alembic runs this. The connection is already in a transaction, and holds the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()

"""Benchmarks. Each prints the tables that the docs quote."""

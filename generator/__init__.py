"""Clear Shot: a static site generator for a daily arrow puzzle."""

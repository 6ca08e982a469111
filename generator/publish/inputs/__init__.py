"""Reading the content and templates folders into values."""

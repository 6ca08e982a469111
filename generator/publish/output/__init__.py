"""The output folder, and the record of what a build wrote there."""

"""`python build.py ARGS` is `clearshot build ARGS`."""

import sys

if __name__ == "__main__":
    try:
        from generator.cli import main
    except ModuleNotFoundError as error:
        sys.exit(f"error: {error}. Run `make site` once, then use .venv/bin/python.")
    sys.exit(main(["build", *sys.argv[1:]]))

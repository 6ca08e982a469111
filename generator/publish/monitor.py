"""Asking a live site whether it has a day's board."""

from datetime import date
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from generator.errors import ClearShotError
from generator.puzzle.boardfile import load_board
from generator.puzzle.verifier import InvalidBoardError
from generator.render import urls

TIMEOUT_SECONDS = 15
MAX_BOARD_BYTES = 2**20


def serves_board(site: str, day: date) -> bool:
    """Some hosts answer any address with the home page, so only the board itself will do."""
    address = site + urls.board(day)
    request = Request(address, headers={"User-Agent": "clearshot-verify"})
    try:
        with urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            return load_board(response.read(MAX_BOARD_BYTES)).date == day.isoformat()
    except InvalidBoardError:
        return False
    except (OSError, HTTPException) as error:
        if isinstance(error, HTTPError) and error.code in (403, 404):  # S3 says 403 for missing
            return False
        raise ClearShotError(f"{address}: {getattr(error, 'reason', error)}") from None

"""What a request may say: its date, its secret and its body. Anything else is refused."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated, Literal, TypeVar

from fastapi import Request
from pydantic import AfterValidator, BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect

from generator.scores.names import clean_name
from generator.scores.refusal import RefusalError

MAX_BODY_BYTES = 300_000  # room for the longest run
MAX_MOVES = 10_000
MAX_PLAYED_MS = 7 * 24 * 3600 * 1000  # with every penalty, a time still fits in 32 bits

Name = Annotated[str, AfterValidator(clean_name)]
SentMove = tuple[
    Annotated[int, Field(ge=0, le=MAX_PLAYED_MS)],
    Literal["shot", "bump", "hint", "reset"],
    Annotated[int, Field(ge=0)],
]


class Run(BaseModel):
    format: int
    fingerprint: str
    moves: Annotated[list[SentMove], Field(max_length=MAX_MOVES, fail_fast=True)]


class Submission(BaseModel):
    name: Name
    run: Run


class Renaming(BaseModel):
    name: Name


Message = TypeVar("Message", bound=BaseModel)


def parse_day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise RefusalError(400, "bad_date", "The date must be a real one, written as YYYY-MM-DD.")


def read_secret(request: Request) -> str:
    if found := re.fullmatch(
        "(?i:bearer) ([0-9a-f]{32})", request.headers.get("authorization", "")
    ):
        return found[1]
    message = "Send the secret, 32 lower-case hex characters, as Authorization: Bearer SECRET."
    raise RefusalError(401, "bad_secret", message, {"WWW-Authenticate": "Bearer"})


async def read_body(request: Request, shape: type[Message]) -> Message:
    body = bytearray()
    try:
        # Counted as it arrives, because a chunked body declares no length.
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise RefusalError(413, "too_large", f"The body is over {MAX_BODY_BYTES:,} bytes.")
    except ClientDisconnect:
        raise RefusalError(400, "bad_request", "The body was cut short.") from None
    try:
        return shape.model_validate_json(body, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "The body"
        raise RefusalError(400, "bad_request", f"{place} is wrong ({first['msg']}).") from None

"""Turns whatever goes wrong in a request into the one shape of error that clients know."""

import logging
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from generator.scores.database import reason
from generator.scores.refusal import RefusalError

log = logging.getLogger(__name__)


def answer_failures(app: FastAPI) -> None:
    @app.exception_handler(RefusalError)
    async def refused(_: Request, refusal: RefusalError) -> Response:
        return refusal.response()

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).name.lower()
        message = "The service has no route with that method and path."
        return RefusalError(error.status_code, code, message, error.headers).response()

    @app.exception_handler(SQLAlchemyError)
    async def database_down(_: Request, error: SQLAlchemyError) -> Response:
        log.error("The database failed: %s", reason(error))
        message = "The database is not answering; try again later."
        return RefusalError(503, "unavailable", message).response()

    @app.exception_handler(Exception)
    async def bug(_: Request, error: Exception) -> Response:
        """Uvicorn logs the traceback once this answer is sent."""
        return RefusalError(500, "internal", "The service failed; try again later.").response()

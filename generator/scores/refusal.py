"""How the service says no: a status, a code for programs and a sentence for people."""

from collections.abc import Mapping

from fastapi.responses import JSONResponse


class RefusalError(Exception):
    def __init__(
        self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers = headers

    def response(self) -> JSONResponse:
        return JSONResponse({"error": self.code, "message": str(self)}, self.status, self.headers)

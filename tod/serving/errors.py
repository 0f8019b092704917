"""Every failure as JSON that names its cause."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from tod.booking.store import StoreError
from tod.errors import TodError
from tod.serving.schemas import Problem

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_CODES = {404: "no_route", 405: "no_route", 413: "too_large"}
"""For what the framework itself refuses."""
_log = logging.getLogger(__name__)


class Refusal(HTTPException):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, message, _HEADERS.get(status))
        self.code = code


def as_response(error: Exception) -> JSONResponse:
    refusal = _explained(error)
    problem = Problem(error=refusal.detail, code=refusal.code)
    return JSONResponse(problem.model_dump(), refusal.status_code, refusal.headers)


def answer_errors_in_json(app: FastAPI) -> None:
    async def handle(request: Request, error: Exception) -> JSONResponse:
        return as_response(error)

    for kind in (HTTPException, RequestValidationError, TodError, Exception):
        app.add_exception_handler(kind, handle)


def _explained(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HTTPException():
            code = _CODES.get(error.status_code, "invalid")
            refusal = Refusal(error.status_code, code, f"{error.detail}. See /docs.")
            refusal.headers = error.headers
            return refusal
        case RequestValidationError():
            # The last name is the field's. A number is only the place where the JSON broke.
            faults = (
                f"{[part for part in each['loc'] if isinstance(part, str)][-1]}: {each['msg']}"
                for each in error.errors()
            )
            return Refusal(422, "invalid", f"{'; '.join(faults)}. See /docs.")
        case StoreError():
            _log.error("%s", error)  # It names the file, which is no client's business.
            return Refusal(503, "store", "The bookings can't be read or written just now. Try again.")
        case TodError():
            return Refusal(422, "text", str(error))
    return Refusal(500, "internal", f"The server failed with {type(error).__name__}. Its log has the rest.")

"""The routes."""

from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from jinja2 import Template
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp

from tod.serving.errors import answer_errors_in_json
from tod.serving.guard import Guard
from tod.serving.schemas import Answer, Booking, Health, Message, Problem, State
from tod.serving.visits import Visits

_HERE = Path(__file__).parent


def create_app(visits: Visits, domains: list[str], token: str | None = None) -> ASGIApp:
    app = FastAPI(
        title="tod",
        version="1",
        # The stock pages load their scripts from other sites.
        docs_url=None,
        redoc_url=None,
        # Paths hold conversation ids, which are secrets.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={"default": {"model": Problem, "description": "A refusal or a failure"}},
    )
    answer_errors_in_json(app)
    app.add_middleware(RequestBodyLimitMiddleware, visits.limits.body_bytes)  # for bodies of no stated length
    # `Guard` checks the token. This only puts it in the schema.
    secured = [Depends(HTTPBearer(auto_error=False))] if token else []
    app.include_router(_conversations(visits), dependencies=secured)
    app.mount("/static", StaticFiles(directory=_HERE / "page"))

    @app.get("/health")
    async def health() -> Health:
        """Answers at once, however busy the model is."""
        return Health(domains=domains, conversations=visits.count(), waiting=visits.worker.waiting)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_HERE / "page" / "chat.html")

    reference = Template((_HERE / "docs.html").read_text("utf-8"), autoescape=True).render(app.openapi())

    @app.get("/docs", include_in_schema=False)
    async def docs() -> HTMLResponse:
        return HTMLResponse(reference)

    return Guard(app, token, visits.limits.body_bytes)


def _conversations(visits: Visits) -> APIRouter:
    router = APIRouter(prefix="/conversations")

    @router.post("", status_code=201)
    async def start_conversation() -> State:
        """The answer has the id that the other routes need."""
        return visits.start().state

    @router.post("/{id}/messages")
    async def send_message(id: str, message: Message) -> Answer:
        """Safe to retry: the same turn and text get the same answer. A refused message changes nothing."""
        return await visits.find(id).send(message)

    @router.get("/{id}")
    async def read_state(id: str) -> State:
        """As the last answer left it."""
        return visits.find(id).state

    @router.get("/{id}/bookings")
    async def read_bookings(id: str) -> list[Booking]:
        """Those that this conversation made or opened, as the store has them now."""
        return await visits.find(id).bookings()

    @router.delete("/{id}", status_code=204)
    async def end_conversation(id: str) -> None:
        """Its bookings stay."""
        visits.end(id)

    return router

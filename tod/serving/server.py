"""Runs the app and the worker until a signal comes."""

import signal
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import uvicorn

from tod.agent.agent import Agent
from tod.agent.chat import Chat
from tod.booking.recall import Gate, phone_if_recorded
from tod.booking.store import Store
from tod.serving.address import url_of
from tod.serving.app import create_app
from tod.serving.limits import Limits
from tod.serving.visits import Visits
from tod.serving.worker import Worker

_SECONDS_TO_FINISH = 30


def serve(
    agent: Agent,
    store: Store,
    listener: socket.socket,
    token: str | None,
    limits: Limits,
    today: date | None = None,
    top_p: float | None = None,
    on_ready: Callable[[str], object] = print,
) -> None:
    """Call it on the main thread. It returns after SIGINT or SIGTERM, once accepted requests are answered."""

    def new_chat(gate: Gate) -> Chat:
        return agent.chat(store, today, top_p, gate=gate)

    new_chat(phone_if_recorded)  # A model that can't chat is refused now, and not by every request.
    worker = Worker(agent.decoder, limits.queue)
    config = uvicorn.Config(
        create_app(Visits(new_chat, worker, limits), list(agent.domains), token),
        log_level="warning",
        access_log=False,  # Paths hold conversation ids, which are secrets.
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    server = uvicorn.Server(config)
    handlers = {each: signal.signal(each, server.handle_exit) for each in (signal.SIGINT, signal.SIGTERM)}
    # The model stays on the thread that loaded it, which has the tuned heap and OpenMP's pool of threads.
    with ThreadPoolExecutor(1, "http") as pool:
        serving = pool.submit(server.run, [listener])
        serving.add_done_callback(lambda _: worker.stop())
        try:
            on_ready(url_of(listener))
            worker.run()
        finally:
            server.should_exit = server.force_exit = True  # Without a worker no request could finish.
            for each, handler in handlers.items():
                signal.signal(each, handler)
    serving.result()

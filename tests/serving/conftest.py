"""A server whose model writes what the test says. The rest of it is real."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event, Thread
from types import SimpleNamespace

import pytest
from fixtures.scripted import TODAY, drive
from starlette.testclient import TestClient

from tod.agent.agent import Agent
from tod.decoding.decoder import Decoder
from tod.serving.address import listen
from tod.serving.app import create_app
from tod.serving.limits import Limits
from tod.serving.server import serve
from tod.serving.visits import Visits
from tod.serving.worker import Worker
from tod.text.roles import Role


class ScriptedAgent(Agent):
    """`script` has the update and the plan for a message. While `free` is clear, a turn waits."""

    def __init__(self, domains, codec):
        self.domains, self.codec, self.positions, self.plans = domains, codec, 1024, True
        self._speller = self._vocabulary = self.handler = self.voice = None
        self.decoder = Decoder(SimpleNamespace(seats=1), codec.end, None)
        self.script, self.entered, self.free = {}, Event(), Event()
        self.free.set()

    def chat(self, *arguments, **options):
        chat = super().chat(*arguments, **options)
        turn = chat.turn

        def scripted(message):
            self.entered.set()
            assert self.free.wait(30)
            update, plan = self.script.get(message, (next(iter(self.domains)), "more"))
            yield from ()
            lines = {Role.UPDATE: update, Role.PLAN: plan, Role.SYSTEM: "zzz"}
            return drive(turn(message), self.codec, lines)[0]

        chat.turn = scripted
        return chat


class Talk:
    def __init__(self, client, agent):
        self.client, self.agent, self.turn = client, agent, 1
        self.path = f"/conversations/{client.post('/conversations').json()['id']}"

    def post(self, text, turn):
        return self.client.post(f"{self.path}/messages", json={"turn": turn, "text": text})

    def say(self, text, *lines):
        if lines:
            self.agent.script[text] = lines
        response = self.post(text, self.turn)
        self.turn += response.is_success
        return response.json()

    def bookings(self):
        return self.client.get(f"{self.path}/bookings").json()


@pytest.fixture
def agent(town, codec):
    agent = ScriptedAgent(town, codec)
    agent.script["book kaede on friday at 7pm for 2"] = (
        "restaurant name kaede, day friday, time 7pm, people 2",
        "book",
    )
    return agent


@pytest.fixture
def clock():
    return SimpleNamespace(now=0)


@pytest.fixture
def start(agent, store, clock):
    """`start(token, **limits)` is a client of the app, and its `talk()` a new conversation."""
    with ExitStack() as stack:

        def build(token=None, **given):
            limits = Limits(**given)
            worker = Worker(agent.decoder, limits.queue)
            visits = Visits(
                lambda gate: agent.chat(store, TODAY, gate=gate), worker, limits, lambda: clock.now
            )
            app = create_app(visits, list(agent.domains), token)
            client = stack.enter_context(TestClient(app, "http://localhost", raise_server_exceptions=False))
            client.talk = lambda: Talk(client, agent)
            Thread(target=worker.run, daemon=True).start()
            stack.callback(worker.stop)
            stack.callback(agent.free.set)
            return client

        yield build


@pytest.fixture
def live(agent, store):
    """`live(visit, token)` serves on a port, calls `visit(url)` on another thread, and then stops."""

    def run(visit, token=None):
        with listen("127.0.0.1", 0, token) as listener, ThreadPoolExecutor(1) as pool:
            visiting = []

            def begin(url):
                stop = signal.getsignal(signal.SIGTERM)
                visiting.append(pool.submit(visit, url))
                visiting[0].add_done_callback(lambda _: stop(signal.SIGTERM, None))

            serve(agent, store, listener, token, Limits(), TODAY, on_ready=begin)
        return visiting[0].result()

    return run

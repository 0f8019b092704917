"""Conversations over HTTP: turns, retries, limits and failures."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tod.agent.chat import Reply
from tod.agent.conversation import Conversation

BOOK = "book kaede on friday at 7pm for 2"


def refusal(response):
    return response.status_code, response.json()["code"]


def test_a_conversation_searches_books_and_ends(start, store):
    client = start()
    talk, other = client.talk(), client.talk()
    answer = talk.say("thai food please", "restaurant food thai", "offer")
    assert (answer["state"], answer["booking"]) == ({"restaurant": {"food": "thai"}}, None)
    assert answer["matches"]["rows"][0]["name"] in answer["reply"]
    assert client.get(talk.path).json() == {key: answer[key] for key in ("id", "turn", "state", "matches")}

    booking = talk.say(BOOK)["booking"]
    assert store.find(booking["reference"]).as_json().items() <= booking.items()
    assert (talk.bookings(), other.bookings(), client.get(other.path).json()["state"]) == ([booking], [], {})
    store.cancel(booking["reference"])
    assert talk.bookings()[0]["status"] == "cancelled"

    assert client.delete(talk.path).status_code == 204
    assert refusal(client.get(talk.path)) == (404, "no_conversation")
    assert client.get("/health").json()["conversations"] == 1


@pytest.mark.parametrize("text", ["", " \x00\u200b", "a " * 999, "/undo"])
def test_a_refused_text_keeps_its_turn_for_the_next(start, text):
    talk = start().talk()
    assert refusal(talk.post(text, 1)) == (422, "text")
    assert talk.post("hello", 1).json()["matches"] is None


def test_the_docs_have_every_route(start):
    client = start()
    paths, page = client.get("/openapi.json").json()["paths"], client.get("/docs").text
    assert len(paths) == 5
    assert all(path in page for path in paths)
    assert "//" not in page


def test_a_retry_gets_the_same_answer_and_books_once(start, store):
    talk = start().talk()
    answer = talk.say(BOOK)
    assert talk.post(BOOK, 1).json() == answer
    assert refusal(talk.post("something else", 1)) == refusal(talk.post(BOOK, 3)) == (409, "turn")
    talk.say("thanks")
    assert refusal(talk.post(BOOK, 1)) == (409, "turn")
    assert len(store.bookings()) == 1


def test_while_a_turn_runs_its_retry_waits_and_the_queue_is_limited(start, agent, store, clock):
    client = start(queue=1)
    first, second, third = client.talk(), client.talk(), client.talk()
    agent.free.clear()
    with ThreadPoolExecutor(3) as pool:
        sent = pool.submit(first.post, BOOK, 1)
        assert agent.entered.wait(30)
        retried, queued = pool.submit(first.post, BOOK, 1), pool.submit(second.post, "hello", 1)
        while not (client.get("/health").json()["waiting"] or queued.done()):
            time.sleep(0.005)
        refused = [third.post("hello", 1), first.post("hello", 2), client.delete(first.path)]
        clock.now += 3600
        still_open = client.get("/health").json()["conversations"]
        agent.free.set()
    assert [*map(refusal, refused)] == [(503, "busy"), (409, "turn"), (409, "turn")]
    assert (still_open, queued.result().status_code) == (2, 200)
    assert sent.result().json() == retried.result().json()
    assert len(store.bookings()) == 1


def test_idle_conversations_expire_and_make_room(start, clock):
    client = start(conversations=2, idle_minutes=1)
    used, idle = client.talk(), client.talk()
    assert refusal(client.post("/conversations")) == (503, "full")
    clock.now = 50
    used.say("hello")
    clock.now = 70
    assert client.post("/conversations").status_code == 201
    assert (client.get(used.path).status_code, client.get(idle.path).status_code) == (200, 404)


def test_bad_requests_are_named_and_change_nothing(start):
    client = start()
    talk = client.talk()
    for body, status, cause in [
        (b'{"text": "hi"}', 422, "turn: Field required"),
        (b'{"turn": 1, "text": " "}', 422, "empty"),
        (b'{"turn": 1, "text": "\\ud800"}', 422, "text"),
        (b'{"turn": 1, "text": "%s"}' % (b"zq " * 400), 422, "Shorten it"),
        (b'{"turn": 1, "text": "%s"}' % (b"a" * 4001), 422, "4000"),
        (b"{", 422, "JSON"),
        (b"\xff\xff\xff", 400, "body"),
        (b" " * 40_000, 413, "32768 bytes"),
        (iter([b" " * 40_000]), 413, "Too Large"),
    ]:
        response = client.post(
            f"{talk.path}/messages", content=body, headers={"Content-Type": "application/json"}
        )
        assert response.status_code == status
        assert cause in response.json()["error"]
    assert refusal(client.get("/nowhere")) == (404, "no_route")
    assert refusal(client.get("/conversations")) == (405, "no_route")
    assert talk.say("hello")["turn"] == 1


def test_a_turn_that_fails_takes_its_booking_back_and_can_be_sent_again(start, store):
    talk = start().talk()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Conversation, "_word", lambda *_: {}["a secret"])
        failed = talk.post(BOOK, 1)
    assert refusal(failed) == (500, "internal")
    assert "secret" not in failed.text
    assert not store.has_any()
    assert talk.say(BOOK)["booking"]


def test_a_broken_store_is_not_the_clients_mistake(start, store):
    talk = start().talk()
    store.close()
    response = talk.post(BOOK, 1)
    assert refusal(response) == (503, "store")
    assert store.path.name not in response.text


def test_a_long_conversation_keeps_no_more_than_a_short_one(start):
    talk = start().talk()

    def kept_after(turns):
        for _ in range(turns):
            assert talk.say("thai food please", "restaurant food thai", "offer")["reply"]
        return sum(type(each) in (Reply, Conversation) for each in gc.get_objects())

    early = kept_after(2)
    assert kept_after(20) <= early + 2

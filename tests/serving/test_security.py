"""Who may use the server, and whose bookings a conversation may open."""

import pytest
from fixtures.shapes import SALON, domains_of

TOKEN, PHONE = "a-token-for-the-tests", "07700 900123"


@pytest.fixture
def salon(agent, start):
    """A client, and the reference of a booking that was made with `PHONE`."""

    def build(**limits):
        agent.domains = domains_of(SALON)
        client = start(**limits)
        message = f"Book The Parting on Friday at 3pm. My name is Jo Fox, phone {PHONE}"
        answer = client.talk().say(message, "salon name the parting, day friday, time 3pm", "book")
        return client, answer["booking"]["reference"]

    return build


def cancel(talk, reference, phone=""):
    return talk.say(f"cancel {reference}, {phone}", "salon", "cancel")


def test_other_sites_are_refused(start):
    client = start()
    for headers, code in [
        ({"Origin": "https://other.example"}, "origin"),
        ({"Origin": "http://localhost:81"}, "origin"),
        ({"Origin": "null"}, "origin"),
        ({"Host": "other.example", "Origin": "http://other.example"}, "host"),
        ({"Host": "127.0.0.1.other.example"}, "host"),
        ({"Content-Type": "text/plain"}, "content_type"),
        ({}, "content_type"),
    ]:
        assert client.post("/conversations", content="{}", headers=headers).json()["code"] == code
    for host in ("localhost:8000", "127.0.0.1:8000", "[::1]:8000"):
        assert client.post("/conversations", headers={"Host": host, "Origin": f"http://{host}"}).is_success
    assert "frame-ancestors 'none'" in client.get("/").headers["Content-Security-Policy"]


def test_a_token_guards_every_conversation_route(start):
    client = start(TOKEN)
    right = {"Authorization": f"Bearer {TOKEN}", "Host": "desk.example"}
    own = client.post("/conversations", headers=right).json()["id"]
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method in methods:
            for headers in ({}, {"Authorization": f"Bearer {TOKEN}x"}):
                response = client.request(method, path.format(id=own), headers=headers)
                assert response.status_code == (200 if path == "/health" else 401)


def test_without_a_recorded_phone_a_reference_opens_nothing(start, store):
    client = start()
    owner = client.talk()
    reference = owner.say("book kaede on friday at 7pm for 2")["booking"]["reference"]
    before = store.bookings()
    for message, *lines in [
        ("cancel {}", "restaurant", "cancel"),
        ("move {} to 8pm", "restaurant time 8pm", "change"),
        ("what did i book with reference {}?", "restaurant asks ref", "tell details ref"),
    ]:
        talk = client.talk()
        real, made_up = (
            talk.say(message.format(reference), *lines),
            client.talk().say(message.format("ZZ9ZZZZZ"), *lines),
        )
        assert real | {"id": ""} == made_up | {"id": ""}
        assert "staff" in real["reply"]
        talk.say("yes", "restaurant", lines[1])
        assert (talk.bookings(), store.bookings()) == ([], before)
    assert owner.say(f"cancel {reference}", "restaurant", "cancel")["booking"]["status"] == "cancelled"


def test_a_booking_opens_with_its_reference_and_its_phone(salon):
    client, reference = salon()
    talk = client.talk()
    for phone in ("", "07700 900124"):
        answer = cancel(talk, reference, phone)
        assert (answer["booking"], talk.bookings()) == (None, [])
        assert "Fox" not in str(answer)
    assert cancel(client.talk(), reference, PHONE)["booking"]["status"] == "cancelled"


def test_a_conversation_has_few_guesses(salon):
    client, reference = salon(guesses_a_conversation=2)
    talk = client.talk()
    for guess in ("ZZ9ZZZZB", "ZZ9ZZZZB", "ZZ9ZZZZC"):
        assert cancel(talk, guess, PHONE)["booking"] is None
    assert cancel(talk, reference, PHONE)["code"] == "guesses"
    assert talk.say("hello")["reply"]
    assert cancel(client.talk(), reference, PHONE)["booking"]


@pytest.mark.parametrize("limit", ["guesses_a_reference", "guesses_in_all"])
def test_new_conversations_bring_no_new_guesses_for_an_hour(salon, clock, limit):
    client, reference = salon(**{limit: 2})
    for i in range(2):
        guess = (reference, f"07700 90055{i}") if limit == "guesses_a_reference" else (f"ZZ9ZZZZ{i}", PHONE)
        assert cancel(client.talk(), *guess)["booking"] is None
    assert cancel(client.talk(), reference, PHONE)["code"] == "guesses"
    clock.now += 3600
    assert cancel(client.talk(), reference, PHONE)["booking"]

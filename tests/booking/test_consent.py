import pytest

from tod.booking.consent import read_consent

CASES = {
    "books": (
        [
            "book it", "can you reserve that?", "i'd like a table for two", "table for 4 at 7",
            "we'll take it", "i need reservations for two", "could we have a reservation?",
        ],
        [
            "don't book it", "do i need to book?", "how do i book", "do they have a table?",
            "i'll book it myself", "do you have reservations available?", "i have a booking there at 7",
            "maybe i'll book later", "i don't need a reservation", "looking for a cook", "is it booked?",
        ],
    ),
    "cancels": (
        ["cancel that", "please cancel my booking", "call the taxi off", "i don't need it anymore"],
        ["don't cancel it", "what's the cancellation policy?", "can i cancel later?", "how do i cancel"],
    ),
    "agrees": (
        ["yes", "ok", "sounds good", "yes please, what's their number?", "that'll do", "why not"],
        ["no", "ok, what's the address?", "great, thanks, bye", "yes but not yet", "good morning", "not ok"],
    ),
    "amends": (["move it to 8", "i need to change my booking"], ["actually that's all", "don't change it"]),
    "withdraws": (["never mind", "not yet", "no thanks", "please don't book anything"], ["no, 3 people"]),
}  # fmt: skip


@pytest.mark.parametrize(
    ("kind", "message", "expected"),
    [(kind, each, own is yes) for kind, (yes, no) in CASES.items() for own in (yes, no) for each in own],
)
def test_what_a_message_consents_to(kind, message, expected):
    assert getattr(read_consent(message, ("table",)), kind) is expected

"""Made-up names, which a model can only learn to copy."""

import random

_ONSETS = "b br c ch cl d dr f fl g gr h j k l m n p pr qu r s sh st t th tr v w y z"
_VOWELS = "a a e e i o o u ai ea ou ie"
_ENDINGS = "n l r s x m ck nd rt ll ra na ni lo to ri ki so da ne"
_TOWN_ENDINGS = "ton ford bury ham field by chester mouth wood ley bridge stead worth dale port minster"
_STATIONS = ("{}", "{}", "{}", "{} central", "{} parkway", "{} airport", "{} junction", "west {}", "st {}")
_QUALITIES = (
    "red blue golden silver green black white old new little grand royal happy lazy hungry wild quiet "
    "crooked lucky rusty velvet amber jade first last twin three seven north south sunny misty"
)
_THINGS = (
    "lion dragon door lantern garden oak rose anchor bell crown fox goose spoon table moon star bridge mill "
    "orchard tower gate pearl tiger lotus pepper olive fig apple harp swan boat island meadow castle well "
    "river valley market bay hill forest stone wheel key feather drum candle mirror basket"
)
_KINDS = (
    "house kitchen bistro cafe grill bar inn lodge hotel court hall gallery museum club studio park centre "
    "rooms palace express diner theatre gardens place"
)


def made_up_word(rng: random.Random) -> str:
    syllables = (
        rng.choice(_ONSETS.split()) + rng.choice(_VOWELS.split()) for _ in range(rng.choice((1, 1, 2)))
    )
    return "".join(syllables) + rng.choice(_ENDINGS.split())


def made_up_place(rng: random.Random) -> str:
    stem = rng.choice((made_up_word(rng), rng.choice(_THINGS.split())))
    return rng.choice(_STATIONS).format(stem + rng.choice(_TOWN_ENDINGS.split()))


def made_up_person(rng: random.Random) -> str:
    first, last, other = (made_up_word(rng).title() for _ in range(3))
    name = rng.choice(
        (*[f"{first} {last}"] * 4, first, f"{first} O'{last}", f"{first} {last}-{other}", f"Dr {last}")
    )
    return name.lower() if rng.random() < 0.25 else name


def made_up_phone(rng: random.Random) -> str:
    """From the range that Ofcom keeps for drama."""
    form = rng.choice(
        ("07700 900{:03}", "07700900{:03}", "+44 7700 900{:03}", "07700-900-{:03}", "(01632) 960{:03}")
    )
    return form.format(rng.randrange(1000))


def made_up_name(rng: random.Random) -> str:
    quality, thing, other, kind = (
        rng.choice(words.split()) for words in (_QUALITIES, _THINGS, _THINGS, _KINDS)
    )
    word = made_up_word(rng)
    shapes = (
        f"the {quality} {thing}", f"{quality} {thing}", f"{quality} {thing} {kind}", f"{word} {kind}",
        f"the {word} {kind}", f"{word}'s", f"{word}'s {kind}", f"the {thing} and {other}", f"{thing} {kind}",
        f"{word} {made_up_word(rng)}", f"{rng.choice(('la', 'casa', 'chez', 'el', 'cafe'))} {word}",
        word + rng.choice(_ENDINGS.split()), f"{kind} of the {thing}", f"{word} {thing} {kind}",
    )  # fmt: skip
    return rng.choice(shapes)

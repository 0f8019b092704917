"""What a draft decided, in a few lines for the terminal."""

import shlex
from pathlib import Path

from tod.authoring.draft import Draft
from tod.domain.table import Domain
from tod.terminal import printable


def summary(draft: Draft, domain: Domain, out: Path, *more: tuple[str, str]) -> str:
    slots, rules = draft.slots, draft.booking or {}
    asked = [name for name, slot in slots.items() if slot.column and not slot.fields.get("search")]
    shown = {key: "-".join(rules[key]) if key == "hours" else rules[key] for key in sorted(draft.guessed)}
    facts = [
        ("A row is named by", slots[draft.entity].fields.get("template", draft.entity)),
        ("Search by", ", ".join(name for name, slot in slots.items() if slot.fields.get("search"))),
        ("Ask for", ", ".join(asked)),
        ("Left out", ", ".join(draft.left_out)),
        ("A booking needs", (", ".join(rules["needs"]) or "only the row") if rules else "(no booking)"),
        ("Guessed, so check", ", ".join(f"{key} {value}" for key, value in shown.items())),
        *more,
    ]
    folder, model = shlex.quote(str(out)), f"{draft.name}-model"
    lines = [
        f"Wrote {out / 'domain.yaml'}: the domain '{draft.name}', with {len(domain.rows):,} rows.",
        *(f"  {label + ':':<19}{value}" for label, value in facts if value),
        "Next:",
        f"  tod domain check {folder}",
        f"  tod finetune {folder} --out {model} --minutes 10",
        f"  tod chat {folder} --model {model}",
    ]
    return "\n".join(map(printable, lines))

import re
from dataclasses import replace

from multiwoz.evaluation import evaluate
from tod.agent.agent import Agent
from tod.evaluation.causes import Cause, Fault
from tod.evaluation.page import write_errors


def test_failures_are_grouped_by_cause_and_text_stays_text(corpus, trained, tmp_path):
    first, second, passed = corpus.scripts("dev")
    first = replace(first, turns=(replace(first.turns[0], user="<script>alert(1)</script>"),))
    scripts = [first, second, passed]
    [result] = evaluate(
        Agent(trained, corpus.domains), corpus, scripts, ["oracle"], ["greedy"], ranking=False
    )
    faults = {
        first.id: (Fault(Cause.UNANSWERED, "hotel", "a"), Fault(Cause.WRONG_STATE, "train", "held <b>", 0)),
        second.id: (Fault(Cause.NO_REFERENCE, "hotel", "gave no reference"),),
    }
    write_errors(tmp_path / "errors.html", replace(result, faults=faults), scripts)
    page = (tmp_path / "errors.html").read_text()

    assert "2 of 3 dialogues failed" in page
    assert (
        page.index("Wrong state") < page.index(first.id) < page.index("No reference") < page.index(second.id)
    )
    assert passed.id not in page
    assert "unanswered" not in page
    assert page.count('class="fault"') == 1
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert "held &lt;b&gt;" in page
    assert re.search(r"body {[^}]*overflow-wrap: anywhere", page)  # The signature is one long word.

    predictions = {first.id: [{"response": "hello", "active_domains": []}]}
    lost = replace(result, faults={first.id: faults[first.id]}, predictions=predictions)
    write_errors(tmp_path / "errors.html", lost, scripts)
    assert "hello<small>in no domain</small>" in (tmp_path / "errors.html").read_text()

"""Corpus BLEU from statistics that are kept by dialogue, so that resampling dialogues is only a sum."""

from collections.abc import Iterable, Sequence

from sacrebleu.metrics import BLEU

ORDER = 4

# `force` only silences a hint about replies that look tokenized. The score is sacreBLEU's default.
_METRIC = BLEU(force=True)


def statistics(replies: Sequence[str], references: Sequence[str]) -> list[int]:
    """The replies' length, the references' length, then matches and totals for each n-gram order."""
    if len(replies) != len(references):
        raise ValueError(f"{len(replies)} replies for {len(references)} references")
    if not replies:
        return [0] * (2 + 2 * ORDER)
    result = _METRIC.corpus_score(replies, [references])
    return [result.sys_len, result.ref_len, *result.counts, *result.totals]


def bleu(summed: Iterable[float], order: int = ORDER) -> float:
    """The score of the dialogues whose `statistics` add up to `summed`."""
    length, reference_length, *ngrams = map(int, summed)
    matches, totals = ngrams[:order], ngrams[ORDER : ORDER + order]
    score = BLEU.compute_bleu(matches, totals, length, reference_length, "exp", max_ngram_order=order)
    return min(score.score, 100.0)  # exp(log(100)) lands a hair above 100


def signature() -> str:
    # sacreBLEU learns the number of references, which is part of the signature, by scoring.
    statistics([""], [""])
    return str(_METRIC.get_signature())

import random
from collections import Counter
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from tod.decoding.cache import Chunk
from tod.decoding.decoder import Decoder
from tod.decoding.drafts import Drafts
from tod.decoding.guards import starting_with, unguarded
from tod.decoding.request import Nucleus, Request
from tod.decoding.sampling import choose
from tod.decoding.step import CachedModel
from tod.model.folder import SavedModel, load_model


@pytest.fixture(scope="module")
def model(trained):
    return load_model(trained, "cpu", torch.float32)


@pytest.fixture
def decoder(trained, codec):
    def build(seats=1):
        return Decoder(CachedModel(SavedModel(trained), seats, "cpu", "fp32"), codec.end, Drafts(codec))

    return build


def request(tokens, codec, limit=6, guard=None, extra=()):
    guard = guard or unguarded(np.arange(codec.size) != codec.end)
    return Request(tokens, [token % 3 for token in tokens], limit, guard, frozenset(extra))


def job(*requests):
    written = []
    for each in requests:
        written.append((yield each))
    return requests, written


@torch.no_grad()
def uncached(model, asked):
    """Greedy decoding through transformers' own forward pass, which reads the whole stream for each token."""
    tokens, speakers = list(asked.tokens), list(asked.speakers)
    vocabulary = model.vocabulary[model.vocabulary != model.codec.end]
    for _ in range(asked.limit):
        embedded = model.embed(torch.tensor([tokens]), torch.tensor([speakers]))
        hidden = model.gpt2(inputs_embeds=embedded).last_hidden_state[0, -1]
        tokens.append(int(vocabulary[(model.gpt2.wte(vocabulary) @ hidden).argmax()]))
        speakers.append(speakers[-1])
    return tokens[len(asked.tokens) :]


def test_the_default_precision_predicts_nearly_as_fp32_does(trained, codec):
    tokens = random.Random(0).choices(range(codec.size), k=40)

    def probabilities(precision):
        step, extra = CachedModel(SavedModel(trained), 1, "cpu", precision).step, np.array([], dtype=int)
        step([Chunk(0, 0, tokens[:30], [0] * 30, 1)], extra)
        return torch.from_numpy(step([Chunk(0, 30, tokens[30:], [0] * 10, 10)], extra)).softmax(1)

    torch.testing.assert_close(probabilities(None), probabilities("fp32"), rtol=0, atol=0.05)


def test_a_bias_decides_among_the_allowed_tokens(decoder, codec, model):
    first, second = (int(each) for each in model.vocabulary[:2])

    def bias(written):
        return 1e3 * (np.arange(codec.size) == (second if len(written) % 2 else first))

    [(_, [written])] = decoder().run([job(replace(request([1, 2], codec, 4), bias=bias))])
    assert written == [first, second, first, second]


@pytest.mark.parametrize("seats", [1, 3])
def test_cached_batches_equal_transformers(model, decoder, codec, seats):
    rng = random.Random(0)
    jobs = []
    for length in (1, 5, 40, 9, 200):
        start, more = (rng.choices(range(codec.size + 3), k=k) for k in (length, 7))
        # The stream grows, is asked for again, is rewritten near its end, and starts anew.
        streams = (start, start + more, start + more, start + more[:3] + start, more)
        jobs.append(job(*(request(tokens, codec) for tokens in streams)))
    results = list(decoder(seats).run(jobs))
    assert len(results) == 5
    for requests, written in results:
        assert written == [uncached(model, each) for each in requests]


@pytest.mark.parametrize("right", [0, 2, 5])
def test_a_draft_is_kept_only_as_far_as_it_is_right(model, decoder, codec, right):
    asked, decoder = request([5, 6, 7], codec), decoder()
    expected = uncached(model, asked)
    draft = [*expected[:right], *(token + 1 for token in expected[right:])]
    decoder.drafts.guess = lambda stream, written, worth: [] if written else draft
    decoder.model.step = Mock(wraps=decoder.model.step)
    [(_, [written])] = decoder.run([job(asked)])
    assert written == expected
    assert decoder.model.step.call_count == asked.limit - right


def test_a_later_run_reads_only_the_new_tokens(decoder, codec):
    decoder, history = decoder(), list(range(100))
    list(decoder.run([job(request(history, codec, 1))]))
    decoder.model.step = Mock(wraps=decoder.model.step)
    list(decoder.run([job(request([*history, 7, 8], codec, 1))]))
    [chunk] = decoder.model.step.call_args.args[0]
    assert (chunk.start, chunk.tokens) == (100, [7, 8])


def test_a_word_outside_the_output_layer_can_be_written(model, decoder, codec):
    rare = sorted(set(range(codec.size)) - set(model.vocabulary.tolist()))[:2]
    guard = unguarded(np.isin(np.arange(codec.size), rare))
    [(_, [written])] = decoder().run([job(request([5, 6], codec, 3, guard, rare))])
    assert len(written) == 3
    assert set(written) <= set(rare)


def test_an_update_opens_with_a_domain(decoder, codec):
    guard = starting_with(["zoo", "quay"], np.arange(codec.size) == codec.end, codec)
    asked = request([5, 6], codec, 20, guard, codec.encode(" zoo quay"))
    [(_, [written])] = decoder().run([job(asked)])
    assert codec.decode(written) in ("zoo", "quay")


@pytest.mark.parametrize(
    ("top_p", "shares"),
    [(0.4, {1: 1}), (0.7, {1: 0.625, 3: 0.375}), (1.0, {1: 0.5, 3: 0.3, 0: 0.15, 2: 0.05})],
)
def test_nucleus_keeps_the_fewest_tokens_that_reach_top_p(top_p, shares):
    logits, nucleus = np.log([0.15, 0.5, 0.05, 0.3]) - 100, Nucleus(top_p, np.random.default_rng(0))
    drawn = Counter(choose(logits, nucleus) for _ in range(4000))
    assert {token: count / 4000 for token, count in drawn.items()} == pytest.approx(shares, abs=0.03)

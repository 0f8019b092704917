import pytest
import torch

from tod.decoding.linear import choose_precision, make_linear
from tod.errors import TodError

CPU = torch.device("cpu")


def native(precision):
    try:
        return choose_precision(precision, CPU)
    except TodError as error:
        pytest.skip(str(error))


@pytest.fixture
def layer():
    generator = torch.Generator().manual_seed(0)
    return [torch.randn(shape, generator=generator) for shape in ((96, 64), (96,), (12, 64))]


@pytest.mark.parametrize(("precision", "error"), [("fp32", 1e-5), ("bf16", 0.01), ("int8", 0.02)])
def test_each_precision_is_near_the_exact_product(layer, precision, error):
    weight, bias, x = layer
    weight[0], x[0, 1:] = 1, 9  # the largest levels throughout, which is where sums would overflow
    x[1, 0] = 3000  # as at GPT-2's first position
    exact = x @ weight.T + bias
    product = make_linear(weight, bias, native(precision), CPU)(x)
    assert ((product - exact).norm(dim=1) < error * exact.norm(dim=1)).all()


def test_in_int8_a_token_does_not_depend_on_its_neighbours(layer):
    weight, bias, x = layer
    product = make_linear(weight, bias, native("int8"), CPU)
    assert torch.equal(product(torch.cat([x, 1000 * x]))[: len(x)], product(x))


def test_a_precision_without_instructions_is_refused():
    with pytest.raises(TodError, match=r"no instructions for int8\. Use fp32"):
        choose_precision("int8", torch.device("mps"))

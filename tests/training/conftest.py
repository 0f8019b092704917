import pytest
from fixtures.tiny_gpt2 import build_tiny_gpt2


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    return str(build_tiny_gpt2(tmp_path_factory.mktemp("gpt2")))

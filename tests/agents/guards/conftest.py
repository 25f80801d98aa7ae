import pytest

from agents.encoder.lexical import LexicalEncoder


@pytest.fixture(params=["neural", "lexical"])
def either_encoder(request):
    return request.getfixturevalue("encoder") if request.param == "neural" else LexicalEncoder()

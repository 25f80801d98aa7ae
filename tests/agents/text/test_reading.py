import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.authoring.reference import MAX_POINTS, rubric_from_reference
from agents.text.clauses import DENIED, parse
from agents.text.sentences import split


@pytest.mark.parametrize(
    "parts",
    [
        ["Use a map, e.g. a dict.", "It is 1.5x faster!", "Is O(n!) bad?", "Bind a ? placeholder."],
        ["先查缓存。", "没有再查库！", "对吧"],
        ["Call `a. b()` or os.path.join.", "```\nx = 1. \n\ny = 2\n```", "Done."],
    ],
)
def test_sentences_survive(parts):
    assert split(" ".join(parts)) == parts


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("ab1 .!?\n`()。好"))
def test_splitting_loses_only_spaces(text):
    parts = split(text)
    assert all(part and part in text for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def words(sentence):
    return [word for clause in parse(sentence) for word in clause.words]


@pytest.mark.parametrize(
    ("sentence", "denied"),
    [
        ("It doesn't block, so it is fast", {"wait"}),
        ("It avoids locks", {"lock"}),
        ("Strings are immutable and lock-free", {"change", "lock"}),
        ("It is not only fast", set()),
        ("Without an index it scans the table", set()),
        ("UDP 是无连接的，不可靠", {"connection", "reliable"}),
        ("它不仅非常快，而且不断重试", set()),
        ("没收到就重发", set()),
    ],
)
def test_denial_has_a_scope(sentence, denied):
    assert {word.concept for word in words(sentence) if word.stance == DENIED} == denied


@pytest.mark.parametrize(
    "spellings",
    [
        ["O(log n)", "logarithmic", "O(logN)", "对数级"],
        ["O(n^2)", "O(n²)", "quadratic", "n squared"],
        ["O(V + E)", "O(sites + cables)", "O(n+m)", "O(点数 + 边数)"],
        ["O(mn)", "O(rows × columns)", "O(n times depth)"],
        ["O(log(lists))", "O(log(number of lists))"],
        ["ten thousand", "10,000", "10k", "一万"],
        ["75%", "0.75"],
    ],
)
def test_a_quantity_has_one_spelling(spellings):
    assert len({word.concept for spelling in spellings for word in words(spelling)}) == 1


def test_complexities_of_different_shapes_stay_apart():
    shapes = ["O(n)", "O(k)", "O(n + k)", "O(nk)", "O(n log n)", "O(n log k)", "O(sqrt(n))", "O(min(m, n))"]
    assert len({word.concept for shape in shapes for word in words(shape)}) == len(shapes)


def test_a_reference_becomes_key_points():
    rubric = rubric_from_reference("Is UDP reliable?", "No. Packets can be lost; nothing resends them.")
    assert [point.text for point in rubric.key_points] == ["No. Packets can be lost", "nothing resends them."]
    assert rubric.language == "en"
    assert rubric_from_reference("什么是栈？", "后进先出").language == "zh"


def test_a_long_reference_keeps_its_end():
    reference = " ".join(f"Stage {number} runs." for number in range(30))
    points = rubric_from_reference("How does it run?", reference).key_points
    assert len(points) == MAX_POINTS
    assert " ".join(point.text for point in points) == reference


def test_a_blank_reference_is_refused():
    with pytest.raises(ValueError, match="empty"):
        rubric_from_reference("Why?", " \n")

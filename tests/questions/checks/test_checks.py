import random

import pytest

from agents.encoder.lexical import LexicalEncoder
from agents.matching.matcher import Matcher
from questions.bundled.files import read_catalog
from questions.bundled.loading import load_catalog
from questions.checks import meaning, structure, wording
from questions.checks.entry import Entry
from questions.checks.passes import Passes
from questions.checks.run import cheap_checks, check_question, read_bundled
from tests.support.desk import bundled

pytestmark = pytest.mark.django_db
SOUND = bundled("redis")[0]


@pytest.fixture(scope="module")
def bank():
    entries, findings = read_bundled()
    assert findings == []
    return entries


def check(entries, encoder, passes):
    """The findings, and how many questions were remembered as passed."""
    done = []
    findings = meaning.check_all(entries, encoder, passes, lambda count, total: done.append(count))
    assert done[-1] == len(entries)
    return findings, done[0]


def test_the_bundled_bank_passes_the_cheap_checks(bank):
    assert len(bank) >= 450
    assert [*cheap_checks(bank), *structure.thin_tracks(bank, read_catalog())] == []


def test_a_sample_of_model_answers_pass_their_own_rubrics(bank, encoder):
    matcher = Matcher(encoder)
    sample = random.Random(0).sample(bank, 4)

    assert [finding for entry in sample for finding in wording.own_score(entry, matcher)] == []


@pytest.mark.parametrize(
    ("plant", "expected"),
    [
        (lambda each: None, set()),
        (lambda each: each.pop("level"), {"schema"}),
        (lambda each: each.update(parent="it"), {"cycle"}),
        (lambda each: each.update(parent="nothing"), {"parent"}),
        (lambda each: each["en"].update(hint="What is your religion?"), {"off_limits"}),
        (lambda each: each["en"].update(model_answer="It is written in C."), {"own_score"}),
        (
            lambda each: each["key_points"][0]["en"].update(probe="Is it since data is kept in memory?"),
            {"leak"},
        ),
    ],
)
def test_a_planted_fault_is_found(plant, expected, encoder):
    load_catalog()
    document = SOUND.model_dump(mode="json") | {"topic": "redis"}
    plant(document)

    assert {finding.check for finding in check_question("it", document) if finding.blocks} == expected


def test_faults_between_questions_are_found(encoder, tmp_path):
    twin = SOUND.model_copy(update={"slug": "twin", "level": 4, "parent": SOUND.slug, "zh": None})
    entries = [Entry(spec, "redis", bundled=True) for spec in (SOUND, twin)]

    findings = [*cheap_checks(entries), *check(entries, encoder, Passes(tmp_path, encoder))[0]]

    assert {(each.question, each.check) for each in findings} == {
        ("twin", "languages"),
        ("twin", "ladder"),
        ("redis", "ladder"),
        ("twin", "duplicate"),
    }
    assert list(structure.thin_tracks(entries, read_catalog()))


def test_a_second_run_marks_only_what_failed_and_finds_the_same(encoder, tmp_path):
    twin = SOUND.model_copy(update={"slug": "twin", "zh": None})
    wrong = SOUND.en.model_copy(update={"model_answer": "It is written in C."})
    edited = SOUND.model_copy(update={"slug": "edited", "en": wrong})
    entries = [Entry(spec, "redis") for spec in (SOUND, twin, edited)]

    first, remembered = check(entries, encoder, Passes(tmp_path, encoder))

    assert remembered == 0
    assert {("edited", "own_score"), ("twin", "duplicate")} <= {(each.question, each.check) for each in first}
    assert check(entries, encoder, Passes(tmp_path, encoder)) == (first, 2)


def test_a_pass_holds_only_for_the_same_matcher_and_encoder(encoder, tmp_path):
    entry, weights = Entry(SOUND, "redis"), tmp_path / "matcher" / "weights.json"
    sources = (weights.parent,)
    weights.parent.mkdir()
    weights.write_text("1")
    check([entry], encoder, Passes(tmp_path, encoder, sources))

    assert Passes(tmp_path, encoder, sources).recall(entry) is not None
    assert Passes(tmp_path, LexicalEncoder(), sources).recall(entry) is None
    weights.write_text("2")
    assert Passes(tmp_path, encoder, sources).recall(entry) is None


def test_a_damaged_or_unwritable_cache_only_costs_time(encoder, tmp_path):
    entries = [Entry(SOUND, "redis")]
    check(entries, encoder, Passes(tmp_path, encoder))
    (kept,) = tmp_path.glob("checked/*/*")
    kept.write_bytes(kept.read_bytes()[:100])

    assert check(entries, encoder, Passes(tmp_path, encoder)) == ([], 0)
    assert check(entries, encoder, Passes(kept, encoder)) == ([], 0)

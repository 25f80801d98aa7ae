"""Simulated candidates sit whole interviews on a real server with the built-in interviewer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Api
from tests.support.candidates import ANSWERS, Candidate

LANGUAGES = ["en", "zh"]
USELESS = ["silent", "rambling", "repeating"]


def sit(server, styles, language, questions):
    """All at once, so that one's turn runs while another waits. Gives each style's sitting and report."""

    def one(style):
        sitting = Api(server).start(language=language, questions=questions)
        return sitting, sitting.sit(Candidate(style, language))

    with ThreadPoolExecutor(len(styles)) as threads:
        return dict(zip(styles, threads.map(one, styles), strict=True))


@pytest.fixture(scope="module", params=LANGUAGES)
def sat(request, server):
    """Each is asked the whole small bank, so that their scores can be compared."""
    return sit(server, ["strong", "partial", "wrong"], request.param, len(ANSWERS))


def test_scores_order_strong_partial_wrong(sat):
    strong, partial, wrong = (report for _, report in sat.values())

    assert strong["overall"] > partial["overall"] > wrong["overall"]
    assert strong["dimensions"]["depth"]["score"] > partial["dimensions"]["depth"]["score"] + 1


def test_their_follow_ups_differ(sat):
    def first_follow_ups(sitting):
        asked = reversed(sitting.spoken("follow_up"))
        return {event["question"]: event["text"].rpartition("\n\n")[2] for event in asked}

    strong, partial, wrong = (first_follow_ups(sitting) for sitting, _ in sat.values())

    for one, other in [(strong, partial), (strong, wrong), (partial, wrong)]:
        assert sum(one.get(slug) != other.get(slug) for slug in ANSWERS) > len(ANSWERS) / 2


def test_the_record_is_whole_and_every_quote_is_the_candidates_own(sat):
    for sitting, report in sat.values():
        events = sitting.events()
        answers = {event["seq"]: event["text"] for event in events if event["type"] == "answer"}
        slugs = [event["question"] for event in sitting.spoken("question")]
        quotes = [each for dimension in report["dimensions"].values() for each in dimension["evidence"]]
        quotes += [
            point["evidence"] for each in report["questions"] for point in each["points"] if point["evidence"]
        ]

        assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
        assert [event["type"] for event in events[-2:]] == ["finished", "report_ready"]
        assert sorted(slugs) == sorted(ANSWERS)
        assert [each["question"] for each in report["questions"]] == slugs
        assert all(
            dimension["evidence"] and dimension["reason"] for dimension in report["dimensions"].values()
        )
        assert all(each["quote"] in answers[each["seq"]] for each in quotes)


def test_events_hold_no_rubric(sat):
    sitting, report = sat["wrong"]
    # A check may offer a point as one of its options, and a failed one is put right aloud.
    spoken = sitting.spoken()
    checks = {at + step for at, event in enumerate(spoken) if "\n- A. " in event["text"] for step in (0, 1)}
    shown = "\n".join(event["text"] for at, event in enumerate(spoken) if at not in checks)

    for question in report["questions"]:
        assert question["model_answer"] not in shown
        assert not any(point["text"] in shown for point in question["points"])
    assert not {"assessment", "note", "target", "match"} & {
        key for event in sitting.events() for key in event
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_those_who_say_nothing_useful_still_reach_the_end(server, language):
    for style, (sitting, report) in sit(server, USELESS, language, 3).items():
        assert len(sitting.spoken("question")) == 3, style
        assert report["overall"] is None if style == "silent" else report["overall"] < 2.5, style

from agents.llm.chat import estimate_tokens
from agents.llm.window import Remark, compact, fitted, render


def remarks(count, text="A few words."):
    return [Remark(seq, "candidate" if seq % 2 else "interviewer", text) for seq in range(count)]


def test_what_fits_is_kept_word_for_word():
    assert compact(remarks(6), 1000) == remarks(6)


def test_the_oldest_turns_go_first():
    assert compact(remarks(30), estimate_tokens(render(remarks(30)[-5:]))) == remarks(30)[-5:]


def test_dropping_a_cited_turn_is_rolled_back():
    kept = compact(remarks(8, "word " * 100), 500, cited={1})

    assert [remark.seq for remark in kept] == [1, 6, 7]


def test_a_turn_too_long_alone_keeps_its_start_and_end():
    kept = compact([Remark(1, "candidate", "First. " + "word " * 4000 + "Last.")], 300)

    assert estimate_tokens(render(kept)) <= 300
    assert kept[0].text.startswith("First.")
    assert kept[0].text.endswith("Last.")


def test_questions_give_way_to_their_summaries_only_when_the_rest_does_not_fit():
    said, starts, summaries = remarks(40, "word " * 40), (2, 12, 22, 32), ("one", "two", "three")
    whole = estimate_tokens(render(said))

    assert fitted(said, starts, summaries, whole) == ([], said)
    assert fitted(said, starts, summaries, whole // 2) == (["one", "two"], said[22:])
    assert fitted(said, starts, summaries, whole // 8) == (list(summaries), [said[32], *said[-3:]])

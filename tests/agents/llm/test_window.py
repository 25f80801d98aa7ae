from agents.llm.chat import estimate_tokens
from agents.llm.window import MOST_TURNS, SUMMARY_CAP, Remark, compact, recent_summaries, render


def remarks(count, text="A few words."):
    return [Remark(seq, "candidate" if seq % 2 else "interviewer", text) for seq in range(count)]


def test_what_fits_is_kept_word_for_word():
    assert compact(remarks(6), 1000) == remarks(6)


def test_the_oldest_turns_go_first():
    assert compact(remarks(30), 9999) == remarks(30)[-MOST_TURNS:]


def test_dropping_a_cited_turn_is_rolled_back():
    kept = compact(remarks(8, "word " * 100), 500, cited={1})

    assert [remark.seq for remark in kept] == [1, 6, 7]


def test_a_turn_too_long_alone_keeps_its_start_and_end():
    kept = compact([Remark(1, "candidate", "First. " + "word " * 4000 + "Last.")], 300)

    assert estimate_tokens(render(kept)) <= 300
    assert kept[0].text.startswith("First.")
    assert kept[0].text.endswith("Last.")


def test_summaries_share_one_cap_and_the_newest_stay():
    summaries = [f"question {number}: partial" for number in range(100)]

    kept = recent_summaries(summaries)

    assert sum(map(len, kept)) <= SUMMARY_CAP
    assert kept == summaries[-len(kept) :]

"""The model's view of one turn: only what this decision needs, the stable parts first."""

from agents.interviewers.situation import Situation
from agents.llm import window
from agents.llm.chat import estimate_tokens
from agents.prompts import LANGUAGE_NAMES
from agents.rubric import STRETCH
from agents.rules.moves import FOLLOW_UPS, Assessment, Move
from agents.text.cleaning import quoted, shorten

LONGEST_CODE = 2000  # characters: a whole solution, unless it is far longer than the task calls for
# Said only in the coding round, so that other turns do not pay for it.
_CODING_MOVES = (
    "code, listen, debug (a bug), reread (they misread the task): one neutral sentence, no question; "
    "the rest is added for you. Never name the bug, the fix or an algorithm they have not named."
)


def move_name(move: Move) -> str:
    """To the model, every way of moving on is `next`: code says what comes after the bridge."""
    if move.reason == "their_question":
        return "comment"
    return "next" if move.kind in ("invite", "close") else move.name


def briefing(situation: Situation, tokens: int) -> str:
    options = {assessment: situation.model_moves(assessment) for assessment in situation.assessments}
    follow_ups = list(
        dict.fromkeys(move for moves in options.values() for move in moves if move.kind in FOLLOW_UPS)
    )
    question, cited = _question(situation, follow_ups)
    head = "\n".join([*_background(situation), *question, *_coding(situation)])
    tail = _legal(options)
    remarks = window.compact(situation.transcript, tokens - estimate_tokens(head + tail), cited)
    return f"{head}\n{window.render(remarks)}\n{tail}"


def _background(situation: Situation) -> list[str]:
    plan, notebook = situation.plan, situation.notebook
    lines = [f"Speak {LANGUAGE_NAMES[plan.language]}. Level: {plan.seniority}."]
    if situation.profile:
        lines.append(f"Weakest before: {situation.profile}")
    if summaries := window.recent_summaries(situation.summaries):
        lines.append(f"Earlier: {quoted('; '.join(summaries))}")
    if notebook.notes:
        lines.append(f"Your notes: {quoted('; '.join(notebook.notes))}")
    return lines


def _question(situation: Situation, follow_ups: list[Move]) -> tuple[list[str], set[int]]:
    """The rubric with what is known of each point, and the turns that it cites."""
    rubric, notes = situation.rubric, situation.notebook.open_question
    if rubric is None or notes is None:
        return [], set()
    cited: set[int] = set()

    def cite(quote: str) -> str:
        seq = next(
            (each.seq for each in situation.transcript if each.speaker == "candidate" and quote in each.text),
            0,
        )
        cited.add(seq)
        return f" in #{seq}" if seq else ""

    lines = [f"Question: {rubric.text}"]
    lines += [
        f"They claimed {quoted(claim.quote)}; say so if their answers contradict it."
        for claim in situation.notebook.claims
        if claim.knows and claim.question == rubric.slug
    ]
    if situation.heard.intent == "clarify":
        return [*lines, f"Its scope: {rubric.clarification}"], cited
    lines.append("Key points, with a rough automatic check:")
    targets = {move.target for move in follow_ups}
    for point in rubric.all_points:
        if point.id != STRETCH or STRETCH in (*targets, notes.probed):
            shown = notes.points.get(point.id)
            status = f"{shown.status}{cite(shown.quote)}" if shown else "not heard"
            ask = f" Ask like: {point.probe}" if point.id == STRETCH and point.id in targets else ""
            lines.append(f"- {point.id} ({status}): {point.text}{ask}")
    lines += [
        f"- {item.id} (a misconception{cite(notes.misconceptions[item.id])}): {item.text}"
        for item in rubric.misconceptions
        if item.id in targets
    ]
    return lines, cited


def _coding(situation: Situation) -> list[str]:
    notes, submission = situation.notebook.open_task, situation.heard.submission
    if notes is None:
        return []
    lines = [f"This is a coding task, in its {notes.phase} phase.", _CODING_MOVES]
    if submission:
        lines.append(
            f"They have just submitted {submission.language}: {submission.verdict}, "
            f"{submission.passed} of {submission.total} tests passed. "
            f"Code: {quoted(shorten(submission.code, LONGEST_CODE))}"
        )
    return lines


def _legal(options: dict[Assessment, list[Move]]) -> str:
    by_moves: dict[str, list[str]] = {}
    for assessment, moves in options.items():
        by_moves.setdefault(", ".join(map(move_name, moves)), []).append(assessment)
    return "Legal moves, best first:\n" + "\n".join(
        f"if {'|'.join(when)}: {moves}" for moves, when in by_moves.items()
    )

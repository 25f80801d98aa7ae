"""Saying that a follow-up did not fit. The health page counts these."""

from django.http import Http404

from agents.rules.moves import FOLLOW_UPS, POINTERS
from candidates.models import User
from interviews.models import FollowUpMark, Interview, Turn


def mark_follow_up(interview: Interview, seq: int, by: User, *, bad: bool = True) -> None:
    """Say that a follow-up did not fit, or take it back."""
    turn = Turn.objects.filter(
        event__interview=interview, event__seq=seq, kind__in=FOLLOW_UPS + POINTERS
    ).first()
    if turn is None:
        raise Http404
    if bad:
        FollowUpMark.objects.get_or_create(turn=turn, by=by)
    else:
        turn.marks.filter(by=by).delete()

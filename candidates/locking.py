"""Taking turns at what belongs to one candidate: their profile, cards and plan."""

from candidates.models import User


def lock_candidate(candidate_id: int) -> bool:
    """In a transaction, since two of their reports or tabs may write at once. False if they have gone."""
    return User.objects.select_for_update(no_key=True).filter(pk=candidate_id).exists()

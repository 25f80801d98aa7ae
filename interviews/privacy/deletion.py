"""Deleting an account. Foreign keys take most of it; this finds what has none."""

from collections.abc import Iterable
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.contrib.auth import SESSION_KEY
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from candidates.accounts import is_last_admin, lock_admins
from candidates.models import User
from interviews.errors import Conflict
from interviews.models import AskedQuestion, CalibrationRun, Interview, Score
from interviews.privacy.copies import blank_copies
from interviews.runtime import notify
from questions.models import ProblemReport


@transaction.atomic
def delete_account(user: User) -> None:
    """All or nothing, and again is no error. What they did for others as staff stays, without their name.

    A turn or job under way finds its interview gone when it comes to write, and open sockets close at their
    next poll.
    """
    lock_admins()
    if is_last_admin(user):
        raise Conflict("last_admin", _("This is the only admin. Make someone else an admin first."))
    interviews, account = Interview.objects.filter(candidate=user.pk), User.objects.filter(pk=user.pk)
    # Interviews before the user, as the writer of a report locks them. Then any that began in between.
    locking = interviews.select_for_update().order_by("pk").values_list("pk", flat=True)
    list(locking.all())
    if not account.select_for_update().first():
        return
    interview_ids = list(locking.all())

    for interview_id in interviews.exclude(status=Interview.Status.FINISHED).values_list("pk", flat=True):
        notify.send_after_commit(notify.floor(interview_id), {"type": "stop"})  # spares the model's tokens
    complaints = ProblemReport.objects.filter(author=user.pk, source=ProblemReport.Source.CANDIDATE)
    blank_copies(interviews)
    _delete_jobs(interview_ids)
    _delete_sessions(user.pk)
    _delete_history(User, [user.pk])
    _delete_history(Interview, interview_ids)
    _delete_history(ProblemReport, complaints.values_list("pk", flat=True))
    _drop_from_calibration(interview_ids)
    complaints.delete()
    account.delete()


def _delete_jobs(interview_ids: list[UUID]) -> None:
    """A running job is left to end by itself, since its worker expects the row, and then deletes it."""
    asked = AskedQuestion.objects.filter(interview__in=interview_ids).values_list("pk", flat=True)
    with connection.cursor() as cursor:  # procrastinate's models are read-only
        cursor.execute(
            "DELETE FROM procrastinate_jobs WHERE status <> 'doing' AND (args->>'interview_id' = ANY(%s)"
            " OR args->>'asked_id' = ANY(%s))",
            [list(map(str, interview_ids)), list(map(str, asked))],
        )


def _delete_sessions(user_id: int) -> None:
    """Their sign-ins, and files that they uploaded to import. Only its signed data says whose one is."""
    store, theirs = SessionStore(), []
    for key, signed in Session.objects.values_list("pk", "session_data").iterator():
        data = store.decode(signed)
        if data.get(SESSION_KEY) == str(user_id) or data.get("uploaded_by") == user_id:
            theirs.append(key)
    Session.objects.filter(pk__in=theirs).delete()


def _delete_history(model: type[Model], ids: Iterable[object]) -> None:
    content_type = ContentType.objects.get_for_model(model)
    LogEntry.objects.filter(content_type=content_type, object_id__in=list(map(str, ids))).delete()


def _drop_from_calibration(interview_ids: list[UUID]) -> None:
    """A run's means stay: they are of many people."""
    scores = Score.objects.filter(asked__interview__in=interview_ids, reviews__isnull=False)
    keys = {str(pk) for pk in scores.values_list("pk", flat=True)}
    if keys:
        for run in CalibrationRun.objects.select_for_update().filter(values__has_any_keys=list(keys)):
            run.values = {key: value for key, value in run.values.items() if key not in keys}
            run.save(update_fields=["values"])

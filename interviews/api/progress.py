"""Readiness for a role, as the progress page has it."""

from typing import Any, cast, get_args

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from candidates.models import User
from interviews import selectors
from interviews.api.serializers import validated
from interviews.api.views import replies
from interviews.errors import Refused
from interviews.models import Interview
from interviews.progress.readiness import Standing, Verdict, readiness_for


class RoleSerializer(serializers.Serializer[Any]):
    track = serializers.CharField(
        required=False, max_length=80, help_text="By default, the latest interview's"
    )
    level = serializers.ChoiceField(Interview.Seniority.choices, required=False, help_text="Likewise")


class TopicStandingSerializer(serializers.Serializer[Any]):
    topic = serializers.CharField(source="topic.slug")
    standing = serializers.ChoiceField(get_args(Standing))
    score = serializers.FloatField(help_text="1 to 5")
    answered = serializers.IntegerField()


class ReadinessSerializer(serializers.Serializer[Any]):
    track = serializers.CharField()
    level = serializers.ChoiceField(Interview.Seniority.choices)
    readiness = serializers.ChoiceField(get_args(Verdict))
    topics = TopicStandingSerializer(many=True, help_text="Those that were tried, the track's own first")
    answers = serializers.IntegerField(help_text="The latest on this track, which readiness rests on")
    flawed = serializers.IntegerField(help_text="Of them, those that failed or held a false claim")
    answers_missing = serializers.IntegerField(help_text="Checked answers still needed")
    topics_missing = serializers.IntegerField(help_text="Topics still needed")


class ProgressView(APIView):
    @extend_schema(
        operation_id="get_progress",
        parameters=[RoleSerializer],
        responses=replies({200: ReadinessSerializer}, 400),
    )
    def get(self, request: Request) -> Response:
        """Whether you are ready for a role, and how you stand in each topic that you have tried."""
        user, role = cast(User, request.user), validated(RoleSerializer, request.query_params)
        latest, tracks = selectors.latest_interview(user), {track.slug: track for track in selectors.tracks()}
        slug = role.get("track") or (latest.track.slug if latest else next(iter(tracks), ""))
        seniority = role.get("level") or (latest.level if latest else Interview.Seniority.MID)
        if slug not in tracks:
            raise Refused("invalid", _("Choose a track from: %(tracks)s.") % {"tracks": ", ".join(tracks)})
        found = readiness_for(user.pk, tracks[slug], seniority)
        tried = [each for each in (*found.topics, *found.others) if each.answered]
        shown = vars(found) | {"track": slug, "level": seniority, "readiness": found.verdict, "topics": tried}
        return Response(ReadinessSerializer(shown).data)

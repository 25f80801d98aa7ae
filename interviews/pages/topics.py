"""Topics as pages show them: by name, with the way to practise each."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse

from interviews import selectors
from interviews.models import Interview
from questions.models import Topic, TrackTopic


@dataclass(frozen=True)
class ShownTopic:
    name: str
    # The start form, filled in, or a coding topic's own. Empty if no track offers the topic.
    practice_url: str


def shown_topics(like: Interview | None) -> dict[str, ShownTopic]:
    """By slug. Practice keeps the level and language of `like`, and its track if that offers the topic."""
    same = {"level": like.level, "language": like.language} if like else {}
    urls: dict[str, str] = {}
    for track in sorted(selectors.tracks(), key=lambda track: not like or track.pk != like.track_id):
        for topic in track.offered_topics:
            choices = urlencode({"track": track.slug, **same, "topics": topic.slug})
            urls.setdefault(topic.slug, f"{reverse('home')}?{choices}#start")
    for slug in TrackTopic.objects.filter(role=TrackTopic.Role.CODING).values_list("topic__slug", flat=True):
        urls.setdefault(slug, reverse("practise-topic", args=[slug]))
    return {topic.slug: ShownTopic(str(topic), urls.get(topic.slug, "")) for topic in Topic.objects.all()}

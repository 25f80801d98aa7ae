from datetime import datetime

from interviews.models.practice import DrillAnswer, Enquiry


def expire_practice(cutoff: datetime) -> None:
    """Blank what was typed before `cutoff`. The drill's schedule needs only the outcomes."""
    DrillAnswer.objects.filter(created_at__lt=cutoff).exclude(text="").update(text="")
    Enquiry.objects.filter(created_at__lt=cutoff).exclude(text="").update(text="", reply="")

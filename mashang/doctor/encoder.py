import time
from collections.abc import AsyncIterator
from pathlib import Path

from django.conf import settings

from interviews.runtime.threads import compute
from mashang.doctor.diagnosis import Diagnosis
from services.encoder import current_encoder
from services.judge import current_judge

SENTENCE = "An index makes reads faster and writes slower."
TRANSLATION = "索引让读取更快，但写入更慢。"
UNRELATED = "我们周末去公园散步。"
CLEAR_LEAD = 0.3  # in cosine: a multilingual encoder has over twice this, an English one next to none


async def check() -> AsyncIterator[Diagnosis]:
    source, encoder = settings.ENCODER, await compute(current_encoder)
    if not encoder.semantic:
        if source.startswith(("/", ".", "~")) and not await compute(_is_folder, source):
            yield Diagnosis(
                "broken", f"There is no folder {source}.", "Correct MASHANG_ENCODER, or unset it."
            )
            return
        yield Diagnosis(
            "note",
            f"{source} is not installed, so scores are held unless a model is set.",
            "`./run` installs it. If that fails, set HF_ENDPOINT to a mirror or MASHANG_ENCODER to a folder.",
        )
        return
    if (await compute(current_judge)).entailment is None:
        yield Diagnosis(
            "note",
            f"{settings.ENTAILMENT} is not installed, so fewer false claims are found.",
            "`./run` installs it. If that fails, set HF_ENDPOINT, or MASHANG_ENTAILMENT to a folder.",
        )
    began = time.monotonic()
    sentence, translation, unrelated = await compute(encoder.encode, [SENTENCE, TRANSLATION, UNRELATED])
    took = round((time.monotonic() - began) * 1000)
    if sentence @ translation - sentence @ unrelated >= CLEAR_LEAD:
        yield Diagnosis("ok", f"{source} matches English with Chinese ({took} ms for three sentences).")
    else:
        yield Diagnosis(
            "note",
            f"{source} runs, but does not match English with Chinese.",
            "Unset MASHANG_ENCODER to use the default.",
        )


def _is_folder(source: str) -> bool:
    return Path(source).expanduser().is_dir()

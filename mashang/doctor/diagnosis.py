from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Diagnosis:
    # works; works less well than it could; is configured and does not work; is not configured
    status: Literal["ok", "note", "broken", "off"]
    text: str
    advice: str = ""

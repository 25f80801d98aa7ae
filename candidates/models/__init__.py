from candidates.models.accounts import ApiToken, Role, User
from candidates.models.cohorts import *  # noqa: F403
from candidates.models.memories import Correction, Gist, Memory
from candidates.models.skills import Skill

__all__ = ["ApiToken", "Correction", "Gist", "Memory", "Role", "Skill", "User"]

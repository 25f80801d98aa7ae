from candidates.models.accounts import ApiToken, Role, User
from candidates.models.cohorts import *  # noqa: F403
from candidates.models.memories import *  # noqa: F403
from candidates.models.skills import Skill

__all__ = ["ApiToken", "Role", "Skill", "User"]

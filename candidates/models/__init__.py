from candidates.models.accounts import ApiToken, Role, User
from candidates.models.applications import Application
from candidates.models.cohorts import Cohort, Membership
from candidates.models.entrance import Invitation, Tally
from candidates.models.memories import Correction, Gist, Memory
from candidates.models.skills import Skill

__all__ = [
    "ApiToken",
    "Application",
    "Cohort",
    "Correction",
    "Gist",
    "Invitation",
    "Membership",
    "Memory",
    "Role",
    "Skill",
    "Tally",
    "User",
]

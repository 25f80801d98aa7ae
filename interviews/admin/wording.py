"""Plain words for the trace's terms."""

from django.utils.translation import gettext_lazy as _

SEVERITIES = {"notice": _("Recovered"), "warning": _("Fell back"), "fatal": _("Fatal")}

STEP_KINDS = {
    "situation": _("Situation"),
    "model_call": _("Model call"),
    "tool_call": _("Tool call"),
    "parse": _("Parser"),
    "guard": _("Guard"),
    "move": _("Move"),
}

# What went wrong, and what to do.
OUTAGES = {
    "wrong_address": (
        _("No chat API answers at the model server's address."),
        _("Check the address, which usually ends in /v1."),
    ),
    "bad_key": (
        _("The model server refuses the API key."),
        _("Check the key, and that the address is that key's provider."),
    ),
    "no_quota": (
        _("The account with the model provider is out of credit."),
        _("Top it up or raise its limit. The next interview will use the model again."),
    ),
    "no_such_model": (
        _("The model server does not know this model."),
        _("Check the model's name against those that the server lists."),
    ),
}

# The same for a connection that is being tried.
MODEL_FAULTS = {
    "bad_key": _("%(address)s refuses the key. Check that it is whole, and is for this provider."),
    "no_quota": _("%(address)s says that the account is out of credit."),
    "no_such_model": _("%(address)s has no such model. List its models and choose one."),
    "wrong_address": _(
        "%(address)s does not answer as a model server would. Check the address, which usually ends in /v1."
    ),
    "unreachable": _("%(address)s cannot be reached. Check the address, and that the server is running."),
    "rate_limited": _("%(address)s is limiting requests. Try again in a minute."),
    "server_error": _("%(address)s has a fault of its own. Try again later."),
    "refused": _("%(address)s refuses the request. Check that this is a chat model."),
    "too_slow": _("%(address)s took too long. A local model may have been loading, so try again."),
    "unreadable": _("%(address)s gave no usable reply."),
}

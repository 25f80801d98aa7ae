"""The real settings, cut off from the data, keys and .env of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

KEPT = {"MASHANG_ENCODER", "MASHANG_ENTAILMENT"}  # a machine without the hub needs its local copies
for name in list(os.environ):
    if name.startswith(("MASHANG_", "OPENAI_")) and name not in KEPT:
        del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(name, None)

os.environ["MASHANG_SANDBOX"] = "bubblewrap"  # `auto` would start containers on the tester's own engine
os.environ["MASHANG_ENV_FILE"] = os.devnull
os.environ["MASHANG_HOME"] = tempfile.mkdtemp(prefix="mashang-test-")
atexit.register(shutil.rmtree, os.environ["MASHANG_HOME"], ignore_errors=True)

from mashang.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow on purpose

"""Makes this version's dump and its notes:  ./run dev python -m tests.releases.make_dump

Run it last thing before a release. The dumps of earlier releases stay as they are.
"""

import importlib
import importlib.metadata
import json
import os
import sys
from pathlib import Path

import django

FOLDER = Path(__file__).parent
APPS = ("candidates", "interviews", "questions")


def main():
    importlib.import_module("tests.settings")  # a temporary home, and none of the user's settings
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["MASHANG_SECRET_KEY"] = "set, so that the dump holds no key"
    django.setup()
    from django.apps import apps
    from django.conf import global_settings, settings

    from mashang.database import backups, readiness
    from services.encoder import fetch_encoder
    from tests.releases.contents import fill

    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    path = FOLDER / f"{importlib.metadata.version('mashang')}.zip"
    with readiness.available():
        readiness.migrate()
        fetch_encoder(print)
        notes = fill()
        for model in apps.get_models():
            if model._meta.app_label in APPS and not model._default_manager.exists():
                print(f"The dump has no {model.__name__}. Add one in contents.py.", file=sys.stderr)
        with readiness.connect() as connection:
            backups.save(connection, path)
    path.chmod(0o644)
    path.with_suffix(".json").write_text(json.dumps(notes, indent=1, ensure_ascii=False) + "\n")
    print(f"{path.name}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()

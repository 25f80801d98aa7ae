"""Installs Mashang outside the checkout and sits a whole interview there, with a coding round.

./run dev python -m tests.releases.install          from a wheel, with the locked dependencies
./run dev python -m tests.releases.install --git    from the last commit, with the newest ones
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import uuid
import zipfile
from pathlib import Path

import httpx
import platformdirs
import yaml

from mashang import ROOT
from tests.support.api import Api, eventually
from tests.support.server import Server

UV = shutil.which("uv") or platformdirs.user_cache_path("mashang") / "uv" / "bin" / "uv"
NOT_SHIPPED = {".ci", "benchmarks", "docs", "tests", "training"}  # any other folder must be in the wheel
DROPPED = (
    "MASHANG_",
    "OPENAI_",
    "DATABASE_URL",
    "REDIS_URL",
    "EMAIL_URL",
    "PYTHON",
    "DJANGO_",
    "VIRTUAL_ENV",
)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--git", action="store_true")
    parser.add_argument("--sandbox", default="bubblewrap", choices=["bubblewrap", "wasi", "docker"])
    options = parser.parse_args()
    for name in [name for name in os.environ if name.startswith(DROPPED) and name != "MASHANG_ENCODER"]:
        del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="mashang-install-") as temporary:
        folder = Path(temporary)
        os.chdir(folder)
        wanted = [f"mashang @ git+{ROOT.as_uri()}"] if options.git else wheel(folder)
        uv("venv", "--python", sys.executable, "venv")
        uv("pip", "install", "--python", "venv", *wanted)
        command = [str(folder / "venv" / "bin" / "mashang")]
        with Server(folder / "home", {"MASHANG_SANDBOX": options.sandbox}, command=command) as server:
            check_pages(server)
            overall = sit(Api(server))
            assert "Traceback" not in server.output, server.output
    print(f"Installed from {'git' if options.git else 'the wheel'}: a whole interview, scored {overall}.")


def uv(*arguments):
    subprocess.run([UV, "--quiet", *map(str, arguments)], check=True)


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT)
    uv(
        "export",
        "--project",
        ROOT,
        "--frozen",
        "--no-dev",
        "--no-emit-project",
        "--no-hashes",
        "-o",
        "locked",
    )
    (built,) = folder.glob("*.whl")
    names = [name for name in zipfile.ZipFile(built).namelist() if ".dist-info/" not in name]
    assert all(name.startswith("mashang/") for name in names), "Only `mashang` may be at the top."
    tracked = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    source = {name for name in tracked.splitlines() if "/" in name and name.split("/")[0] not in NOT_SHIPPED}
    shipped = {name.removeprefix("mashang/_apps/") for name in names}
    missing = sorted(name for name in source - shipped if (ROOT / name).exists())
    assert not missing, f"The wheel lacks {missing}"
    return ["--constraints", "locked", built]


def check_pages(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        page = client.get("/accounts/login/", headers={"Accept-Language": "zh-CN"}).text
        assert "码上面试" in page
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert assets
        for asset in assets:
            client.get(asset).raise_for_status()


def sit(api):
    sitting, verdicts = api.start(questions=1, coding=True, minutes=60), []
    for _ in range(60):
        events = sitting.settled()
        if events[-1]["type"] != "waiting":
            break
        slug = sitting.spoken()[-1].get("question")
        if events[-1].get("phase") == "writing":
            verdicts.append(submit(sitting, bundled(slug)["task"]["solution"]))
            assert verdicts == ["accepted"], verdicts
        elif slug:
            sitting.say(bundled(slug)["en"]["model_answer"])
        else:
            sitting.say("No, thanks." if verdicts else "Hello, I write servers.")
    report = sitting.report()
    assert verdicts, "There was no coding round."
    assert len(report["questions"]) == 2 and report["overall"] > 3, report
    return report["overall"]


def submit(sitting, code):
    run = {"id": uuid.uuid4().hex, "language": "python", "code": code, "submit": True}
    eventually(lambda: sitting.post("runs", **run).status_code == 202)  # once the sandbox has tested itself
    judged = eventually(lambda: [event for event in sitting.events() if event["type"] == "run"])
    return judged[-1]["verdict"]


def bundled(slug):
    for file in (ROOT / "questions" / "bank").glob("*.yaml"):
        if re.search(rf"slug: {slug}$", text := file.read_text(), re.MULTILINE):
            return next(
                each for each in yaml.load(text, yaml.CSafeLoader)["questions"] if each["slug"] == slug
            )
    raise LookupError(slug)


if __name__ == "__main__":
    main()

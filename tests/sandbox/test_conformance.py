"""What every backend must do with a program that misbehaves. Each aims only at what its test made."""
# ruff: noqa: F811

import socket
import uuid

import psutil
import pytest

from sandbox.runs import KIB, MIB, RESULT_FILE, Limits
from tests.sandbox.backends import EVERY, NATIVE, run, sandbox, sandboxes  # noqa: F401

every_backend = pytest.mark.parametrize("backend", EVERY)
with_processes = pytest.mark.parametrize("backend", NATIVE)

BRIEF = Limits(case_seconds=0.15)
SMALL = Limits(memory_bytes=64 * MIB)
HOARD = "kept = []\nfor _ in range(200): kept.append(b'x' * 2**20)"

MISDEEDS = {
    "spins": ("while True: pass", BRIEF, "time_limit"),
    "sleeps": ("import time; time.sleep(600)", BRIEF, "time_limit"),
    "allocates slowly": (HOARD + "\nimport time; time.sleep(600)", SMALL, "memory_limit"),
    "allocates at once": ("print(len(b'x' * (2**31 - 99)))", SMALL, "memory_limit"),
    "floods stdout": ("for _ in range(10**5): print('x' * 999)", Limits(), "output_limit"),
    "floods stderr": ("import os\nfor _ in range(10**5): os.write(2, b'x' * 999)", Limits(), "output_limit"),
    "floods the result": (f"open({RESULT_FILE!r}, 'w').write('x' * 9_000_000)", Limits(), "output_limit"),
    "fills the disk": (
        "f = open('f', 'wb')\nfor _ in range(99): f.write(bytes(2**20))",
        Limits(),
        "output_limit",
    ),
    "makes many files": ("for n in range(9999): open(str(n), 'w').close()", Limits(), "output_limit"),
    "fakes success": (
        """print('{"verdict": "accepted", "exit_code": 0}'); 1 / 0""",
        Limits(),
        "runtime_error",
    ),
    "exits with a code": ("import sys; sys.exit(3)", Limits(), "runtime_error"),
    "aborts": ("import os; os.abort()", Limits(), "runtime_error"),
}


@every_backend
@pytest.mark.parametrize("misdeed", MISDEEDS)
def test_a_misdeed_gets_its_verdict_and_the_next_case_is_unharmed(run, misdeed):
    code, limits, verdict = MISDEEDS[misdeed]
    bad, good = run("exec(open(0).read())", [code, "print('fine')"], limits=limits).cases
    assert bad.verdict == verdict, bad.stderr[-300:]
    assert max(len(bad.stdout), len(bad.stderr)) <= 64 * KIB
    assert bad.result is None
    assert (good.verdict, good.stdout) == ("accepted", "fine\n")


@every_backend
def test_an_early_exit_leaves_no_result(run):
    code = f"import os, sys\nexec(input())\nopen({RESULT_FILE!r}, 'w').write('done')"
    cases = run(code, ["sys.exit()", "os._exit(0)", "print('debugging')"]).cases
    assert [case.result for case in cases] == [None, None, b"done"]
    assert {case.verdict for case in cases} == {"accepted"}


@every_backend
def test_invalid_utf8_and_nul_are_replaced(run):
    (case,) = run(r"import os; os.write(1, b'a\xff\0b'); os.write(2, b'\xe4\xb8')").cases
    assert (case.verdict, case.stdout, case.stderr) == ("accepted", "a\ufffd\ufffdb", "\ufffd")


@every_backend
def test_a_planted_file_is_out_of_reach(run, tmp_path_factory):
    planted = tmp_path_factory.getbasetemp().parent.parent / f"mashang-planted-{uuid.uuid4().hex}"
    planted.write_text("planted secret")
    planted.chmod(0o644)
    climbing = f"../../../../../..{planted}"
    tries = [
        f"print(open({str(planted)!r}).read())",
        f"print(open({climbing!r}).read())",
        f"import os; os.symlink({climbing!r}, {RESULT_FILE!r}); print(open({RESULT_FILE!r}).read())",
    ]
    try:
        result = run("exec(input())", tries)
    finally:
        planted.unlink()
    assert [case.verdict for case in result.cases] == ["runtime_error"] * 3
    assert "planted secret" not in repr(result)


@every_backend
def test_a_listener_is_out_of_reach(run):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        (case,) = run(f"import socket; socket.socket().connect({listener.getsockname()})").cases
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert case.verdict == "runtime_error"
    assert "ModuleNotFoundError" not in case.stderr


@every_backend
def test_the_environment_stays_outside(run, monkeypatch):
    monkeypatch.setenv("PLANTED", "planted secret")
    (case,) = run("import os; print(dict(os.environ))").cases
    assert case.verdict == "accepted"
    assert "PLANTED" not in case.stdout


@every_backend
def test_each_case_starts_afresh(run):
    code = """
import os, counter
counter.calls += 1
print(counter.calls, os.listdir("."), "planted" in os.listdir("/box"))
os.makedirs("a/b"); open("a/b/note", "w").close(); os.chmod("a", 0)
for path in ("/box/planted", "/box/counter.py"):
    try:
        with open(path, "w") as file: file.write("calls = 99")
    except OSError: pass
"""
    cases = run({"main.py": code, "counter.py": "calls = 0"}, ["", ""]).cases
    assert [case.stdout for case in cases] == ["1 [] False\n"] * 2


@every_backend
def test_large_input_and_result_pass_whole(run):
    text = "数据0123456789\n" * 200_000
    code = f"import sys\nwith open({RESULT_FILE!r}, 'wb') as file: file.write(sys.stdin.buffer.read())"
    assert run(code, [text]).cases[0].result == text.encode()


@every_backend
def test_a_run_can_stop_at_the_first_failure(run):
    result = run("1 / int(input())", ["1", "0", "1"], stop=lambda index, case: case.verdict != "accepted")
    assert [case.verdict for case in result.cases] == ["accepted", "runtime_error"]
    assert result.verdict == "runtime_error"


@every_backend
def test_the_cases_share_the_runs_time(run):
    result = run("while True: pass", [""] * 9, limits=Limits(case_seconds=0.1, run_seconds=0.15))
    assert result.verdict == "time_limit"
    assert len(result.cases) <= 2
    assert result.cases[0].cpu_seconds > 0.1


@every_backend
def test_long_source_is_refused(run):
    result = run("#" * 65 * KIB)
    assert (result.verdict, result.message) == ("compile_error", "main.py is longer than 64 KiB.")


@every_backend
def test_many_children_are_refused(run):
    code = """
import os
for n in range(200):
    print(n, flush=True)
    os.fork() or os.execvp("sleep", ["sleep", "60"])
"""
    (case,) = run(code).cases
    assert case.verdict == "runtime_error"
    assert int(case.stdout.split()[-1]) < 64


@with_processes
def test_a_child_left_behind_is_ended_before_the_next_case(run):
    name = uuid.uuid4().hex
    code = f"""
import os, subprocess
print(sum(entry.isdigit() for entry in os.listdir("/proc")))
subprocess.Popen([{name!r}, "60"], executable="sleep", start_new_session=True)
"""
    assert [(case.verdict, case.stdout) for case in run(code, ["", ""]).cases] == [("accepted", "2\n")] * 2
    assert not [each for each in psutil.process_iter(["cmdline"]) if name in (each.info["cmdline"] or [])]


@pytest.mark.parametrize("backend", ["wasi"])
def test_no_worker_outlives_its_run(run):
    run("import time; time.sleep(600)", limits=BRIEF)
    assert not [child for child in psutil.Process().children() if "sandbox.wasi.worker" in child.cmdline()]


@with_processes
def test_memory_and_time_are_counted_over_the_whole_tree(run):
    code = "import os, time\nos.fork(); os.fork()\nkept = b'x' * 30 * 2**20\ntime.sleep(600)"
    assert run(code, limits=SMALL).verdict == "memory_limit"
    (case,) = run("import os\nif os.fork(): os.wait()\nwhile True: pass", limits=BRIEF).cases
    assert (case.verdict, case.cpu_seconds > 0.15) == ("time_limit", True)


@with_processes
def test_the_program_has_no_privileges(run):
    refused = [
        "open('/usr/bin/planted', 'w')",
        "open('/planted', 'w')",
        "open('/proc/1/fd/1', 'w')",
        "import resource; resource.prlimit(1, resource.RLIMIT_NOFILE, (1, 1))",
        "os.memfd_create('uncounted')",
        "import mmap; mmap.mmap(-1, 4096)",
    ]
    harmless = ["assert os.getuid() != 0", "os.kill(1, 9); os.kill(1, 2); os.kill(1, 19)"]
    cases = run("import os; exec(input())", refused + harmless).cases
    assert [case.verdict for case in cases] == ["runtime_error"] * len(refused) + ["accepted"] * 2

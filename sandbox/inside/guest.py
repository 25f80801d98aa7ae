"""Does inside WebAssembly what `python3 ENTRY` would do. The interpreter is a snapshot, already started."""

import functools
import os
import random
import sys
import traceback
import types
from pathlib import Path


def start_afresh() -> None:
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False)  # noqa: SIM115
    os.chdir("/tmp")
    sys.path[:] = ["/box"]
    sys.path_importer_cache.clear()
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(110_000)
    random.seed()
    # The C version recurses on WebAssembly's small stack. Calls between Python functions use none of it.
    vars(functools)["_lru_cache_wrapper"] = cache_in_python


def cache_in_python(function, maxsize, typed, cache_info):  # type: ignore[no-untyped-def]
    results, counts = {}, [0, 0]  # type: ignore[var-annotated]

    def wrapper(*args, **kwargs):  # type: ignore[no-untyped-def]
        key: tuple[object, ...] = (args, *kwargs.items())
        if typed:
            key += (*map(type, args), *map(type, kwargs.values()))
        if key in results:
            counts[0] += 1
            if maxsize is not None:
                results[key] = results.pop(key)
            return results[key]
        counts[1] += 1
        result = results[key] = function(*args, **kwargs)
        if maxsize is not None and len(results) > maxsize:
            del results[next(iter(results))]
        return result

    def cache_clear() -> None:
        results.clear()
        counts[:] = 0, 0

    vars(wrapper).update(
        cache_clear=cache_clear, cache_info=lambda: cache_info(*counts, maxsize, len(results))
    )
    return wrapper


def run(entry: str) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = f"/box/{entry}"
    exec(compile(Path(module.__file__).read_bytes(), module.__file__, "exec"), vars(module))


def main() -> int:
    """The arguments are `check NAME...` or `run ENTRY ARGUMENT...`, which the host appends to this script."""
    start_afresh()
    action, *sys.argv = globals()["ARGUMENTS"]
    try:
        if action == "run":
            run(sys.argv[0])
        else:
            for name in sys.argv:
                compile(Path("/box", name).read_bytes(), f"/box/{name}", "exec")
    except SystemExit as ending:
        if isinstance(ending.code, int | None):
            return (ending.code or 0) & 0xFF
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001 - shown as the interpreter would show it
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == "<guest>":
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, limit=-50)
        return 1
    finally:
        for stream in (sys.stdout, sys.stderr):
            if not stream.closed:
                stream.flush()
    return 0

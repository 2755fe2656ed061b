"""Runs the script that its first argument names, in a thread with a large stack."""

import os
import runpy
import sys
import threading

STACK_BYTES = 255 << 20  # The most that Windows allows.
OWN_FRAMES = 10  # They must not count against the script's recursion limit.


def main() -> None:
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    endings: list[BaseException] = []

    def run() -> None:
        try:
            runpy.run_path(sys.argv[0], run_name="__main__")
        except BaseException as ending:  # noqa: BLE001 (it is raised again below)
            endings.append(ending)

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    # Only in the main thread does an exception or `sys.exit` set the exit status.
    if endings:
        raise endings[0]


main()

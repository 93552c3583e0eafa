"""Work shared among a process for each core."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread
from typing import TypeVar

from hexaprint.base.resources import CACHE_FOLDER

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def map_on_every_core(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], most_workers: int
) -> Iterator[_Result]:
    """Yields the result of each task, in order. `work`, tasks and results must be picklable.

    A task that fails in a worker is run again here, so that its error is raised as itself.
    """
    workers = min(most_workers, os.cpu_count() or 1)
    if workers < 2:
        yield from map(work, tasks)
        return
    # Every system can spawn, and forking is unsafe in a program that has threads.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _prepare, (CACHE_FOLDER.get(),))
    try:
        futures = [pool.submit(work, task) for task in tasks]
        for task in tasks:
            future = futures.pop(0)
            yield work(task) if future.exception() else future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare(cache_folder: Path | None) -> None:
    """Makes a worker leave Ctrl-C to its parent, and end if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    CACHE_FOLDER.set(cache_folder)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)

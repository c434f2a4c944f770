import multiprocessing
import os
from multiprocessing.connection import wait

from companion.web.workers import Workers


def test_resting_workers_finish_their_jobs_and_leave_and_others_come_when_needed():
    workers = Workers()
    try:
        job = workers.submit(os.getpid)
        [worker] = multiprocessing.active_children()
        workers.rest()
        assert job.result(60) == worker.pid
        assert wait([worker.sentinel], 60)
        assert workers.submit(os.getpid).result(60) not in (worker.pid, os.getpid())
    finally:
        workers.stop()

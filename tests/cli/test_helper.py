import os
import signal
import sys
import time

import pytest

from circumrules.cli.helper import Helper, first_here

CAN_FORK = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")


def test_results_come_in_any_order_and_any_size():
    helper = Helper()
    large, process = helper.add(lambda: "я" * 3_000_000), helper.add(os.getpid)
    with helper:
        assert (process() != os.getpid()) == CAN_FORK
        assert large() == large() == "я" * 3_000_000


def test_a_tasks_error_is_raised_where_its_result_is_asked_for():
    helper = Helper()
    first, second = helper.add(lambda: 1), helper.add(lambda: 1 // 0)
    with helper:
        assert first() == 1
        with pytest.raises(ZeroDivisionError):
            second()


def test_the_tasks_of_a_killed_helper_are_still_done():
    parent, helper = os.getpid(), Helper()
    helper.add(lambda: os.getpid() == parent or os.kill(os.getpid(), signal.SIGTERM))
    process = helper.add(os.getpid)
    with helper:
        assert process() == parent


def test_a_helper_whose_work_is_not_wanted_is_ended():
    helper = Helper()
    process = helper.add(os.getpid)
    helper.add(lambda: time.sleep(1000))
    with helper:
        its_id = process()
    if CAN_FORK:
        with pytest.raises(ProcessLookupError):
            os.kill(its_id, 0)
    else:
        assert its_id == os.getpid()


def test_the_first_task_is_done_here_and_the_rest_by_one_helper():
    first, second, third = first_here([os.getpid] * 3)
    assert (first, second) == (os.getpid(), third)
    assert (second != first) == CAN_FORK

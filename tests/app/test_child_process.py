import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from pi_app.child_process import start_child

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's ways of giving way")


@pytest.mark.parametrize("during_races", [True, False])
def test_only_a_program_that_works_during_races_must_wait_for_an_idle_core(during_races):
    with start_child(["cat"], {}, niceness=10, during_races=during_races) as child:
        expected = os.SCHED_IDLE if during_races else os.sched_getscheduler(0)
        assert os.sched_getscheduler(child.pid) == expected


def test_a_refused_niceness_leaves_the_other_ways_of_giving_way(monkeypatch):
    monkeypatch.setattr("os.setpriority", Mock(side_effect=PermissionError))
    with start_child(["cat"], {}, niceness=10, oom_score=900, during_races=True) as child:
        assert Path(f"/proc/{child.pid}/oom_score_adj").read_text() == "900\n"
        assert os.sched_getscheduler(child.pid) == os.SCHED_IDLE

import sys
from unittest.mock import patch

import pytest

from pi_app.cli import service


@pytest.mark.skipif(sys.platform != "linux", reason="consoles are Linux's")
@pytest.mark.parametrize("leave", [service.start_afresh, lambda: service.visit_console(2)])
def test_a_second_run_does_not_write_over_the_trace_of_the_first(leave, monkeypatch, tmp_path):
    words = ["python", "-m", "pi_app", "--record", "a.csv", "--size", "800x480", "--rec=b.csv"]
    monkeypatch.setattr(sys, "orig_argv", words)
    with (
        (tmp_path / "console").open("w") as console,
        patch("sys.stdin", console),
        patch("pygame.quit"),
        patch("subprocess.run"),
        patch("fcntl.ioctl"),
        patch("os.execv") as execv,
    ):
        leave()
    execv.assert_called_once_with(sys.executable, [sys.executable, "-m", "pi_app", "--size", "800x480"])

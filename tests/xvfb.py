"""A screen that nobody sees, for the tests and benchmarks that need a real window."""

import subprocess
from contextlib import contextmanager


@contextmanager
def virtual_screen(size, xvfb="Xvfb"):
    """Gives the environment that puts a program's window on it."""
    command = [xvfb, "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = f":{server.stdout.readline().strip()}"
            # Without the last, SDL draws through software OpenGL.
            yield {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        finally:
            server.terminate()

"""Writes a picture to a file."""

from pathlib import Path

import pygame


def save_png(picture: pygame.Surface, path: Path) -> None:
    """Raises OSError. The file is opened here, because pygame's own errors don't name the cause."""
    with path.open("wb") as file:
        pygame.image.save(picture, file, path.name)

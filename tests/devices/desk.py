"""A window's input by itself, worked with made-up SDL events."""

import pygame

from pi_app.devices.rig import Rig
from pi_app.devices.window import WindowInput, open_window


class Desk:
    def __init__(self, config):
        open_window((800, 480), fullscreen=False)
        pygame.event.clear()
        self.posted = []
        self.rig = Rig(config)
        self.input = WindowInput(config, self.posted.append, self.rig)

    def send(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def type(self, text):
        for character in text:
            self.send(pygame.KEYDOWN, key=ord(character))
            self.send(pygame.KEYUP, key=ord(character))

    def edges(self, now=0):
        self.input.pump(now)
        posted, self.posted[:] = self.posted[:], []
        return [("+" if edge.down else "-") + edge.control for edge in posted]

    def presses(self):
        return [edge[1:] for edge in self.edges() if edge[0] == "+"]

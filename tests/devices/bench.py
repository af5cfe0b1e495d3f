"""Simulated wiring with its own clock, and a list of what it has posted."""

from pi_app.input.events import TagReport
from pi_app.simulation.table import VirtualClock
from pi_app.simulation.wiring import SimulatedWiring


class Bench(SimulatedWiring):
    def __init__(self, post=None):
        self.clock = VirtualClock()
        self.posted = []
        super().__init__(post or self.posted.append, self.clock)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.01)):
            self.clock.advance(0.01)
            self.step()

    def uids(self):
        return [raw.uid for raw in self.posted if isinstance(raw, TagReport)]

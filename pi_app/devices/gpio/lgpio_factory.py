"""gpiozero's lgpio back end, with pins that are given back. Importing this needs lgpio."""

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin


class FreeingFactory(LGPIOFactory):  # type: ignore[misc]
    """A pin factory whose closed pins are free for other programs. gpiozero's own keeps them busy."""

    name = "lgpio"

    def __init__(self, chip: int) -> None:
        super().__init__(chip=chip)
        self.pin_class = _FreeingPin


class _FreeingPin(LGPIOPin):  # type: ignore[misc]
    def close(self) -> None:
        handle = self.factory._handle
        ours = self.GPIO_IS_LG_INPUT | self.GPIO_IS_LG_OUTPUT | self.GPIO_IS_LG_ALERT
        # The factory closes every pin once more, by when it may be somebody else's.
        if handle is not None and lgpio.gpio_get_mode(handle, self._number) & ours:
            super().close()
            lgpio.gpio_free(handle, self._number)

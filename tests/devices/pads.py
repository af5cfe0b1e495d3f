"""Joysticks as SDL and the kernel present them."""

from types import SimpleNamespace

import pygame

from pi_app.devices import sdl

ENCODER, OTHER_PAD, BUZZ = (0x0079, 0x0006), (0x045E, 0x028E), (0x054C, 0x0002)


class UsbPads:
    """A joystick's index, instance and event file all have the same number here."""

    def __init__(self, monkeypatch, folder):
        self._folder = folder
        self._pads = []
        monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: self._pads[index])
        monkeypatch.setattr(pygame.joystick, "get_count", lambda: len(self._pads))
        monkeypatch.setattr(sdl, "INPUT_DEVICES", folder)
        library = SimpleNamespace(SDL_JoystickPathForIndex=lambda index: b"/dev/input/event%d" % index)
        monkeypatch.setattr(sdl, "library", lambda: library)

    def plug(self, socket, model=ENCODER, closed=()):
        index, buttons = len(self._pads), 20 if model == BUZZ else 12
        guid = "0300abcd" + "".join(part.to_bytes(4, "little").hex() for part in (*model, 0x110))
        self._pads.append(
            SimpleNamespace(
                get_instance_id=lambda: index,
                get_guid=lambda: guid,
                get_numbuttons=lambda: buttons,
                get_button=lambda button: button + 1 in closed,
            )
        )
        device = self._folder / f"event{index}/device"
        device.mkdir(parents=True, exist_ok=True)
        (device / "phys").write_text(f"usb-0000:01:00.0-1.{socket}/input0\n")
        (device / "uniq").write_text("\n")
        self._send(pygame.JOYDEVICEADDED, device_index=index)
        for button in closed:
            self.switch(index, button, True)
        return index

    def unplug(self, pad):
        self._send(pygame.JOYDEVICEREMOVED, instance_id=pad)

    def restart(self):
        self._pads = []

    def switch(self, pad, button, closed):
        self._send(pygame.JOYBUTTONDOWN if closed else pygame.JOYBUTTONUP, instance_id=pad, button=button - 1)

    def tap(self, pad, button):
        self.switch(pad, button, True)
        self.switch(pad, button, False)

    def _send(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

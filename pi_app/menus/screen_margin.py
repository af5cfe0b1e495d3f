"""Setting the margin by eye, for a television that cuts off the picture's edges."""

from functools import partial

from pi_app.family.remembered import Remembered
from pi_app.family.settings import WIDEST_MARGIN, Settings
from pi_app.flows.flow import Flow
from pi_app.flows.page import Action, Page
from pi_app.language import _
from pi_app.views.general import Corners


class ScreenMarginFlow(Flow):
    """Four corner marks, which red and white move in and out."""

    def __init__(self, settings: Remembered[Settings]) -> None:
        super().__init__()
        self._settings = settings

    def page(self, now: float) -> Page:
        margin = self._settings.value.margin
        # The bar may be out of sight, so the text names the buttons too.
        text = _("Press red until you can see all four yellow corners. White makes the picture larger again.")
        return Page(
            "screen-margin",
            _("Screen edges"),
            Corners(text, margin_words(margin)),
            green=Action("done", _("Done"), self.back().run),
            red=Action("smaller", _("Smaller"), partial(self._set, margin + 1)),
            white=Action("larger", _("Larger"), partial(self._set, margin - 1)),
        )

    def _set(self, margin: int) -> None:
        self._settings.change(margin=max(0, min(WIDEST_MARGIN, margin)))


def margin_words(margin: int) -> str:
    return _("Margin: {percent}%").format(percent=margin) if margin else _("No margin")

"""The names of the sound's outputs."""

from pi_app.language import _
from pi_app.views.sounds import Output, OutputKind
from pi_app.views.words.excerpt import excerpt

_LONGEST_NAME = 36


def output_name(output: Output) -> str:
    match output.kind:
        case OutputKind.TELEVISION:
            return _("Television ({socket})").format(socket=output.name)
        case OutputKind.JACK:
            return _("Headphone socket")
        case OutputKind.SYSTEM:
            return _("The system's choice")
    return excerpt(output.name, _LONGEST_NAME)

"""Names that a phone types, for the table to show."""

import unicodedata

from pi_app.language import _
from pi_app.phone.pages import Declined
from pi_app.views.words.people import name_refusal


def checked_name(name: str, longest: int) -> str:
    """Tidied. Raises Declined, for the field "name", if the table could not show it."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not any(unicodedata.category(each)[0] in "LNPS" for each in name):
        raise Declined(_("Type a name."), field="name")
    if refusal := name_refusal(name, longest):
        raise Declined(refusal, field="name")
    return name

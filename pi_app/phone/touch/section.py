"""The touch cards' entry on the home page."""

from pi_app.language import N_
from pi_app.phone.section import Loan, PhoneSection, Routes
from pi_app.phone.touch.adding import AddingPages
from pi_app.phone.touch.cards import TouchCardPages
from pi_app.phone.touch.opened import START
from pi_app.phone.touch.sets import TouchSetPages


def _add_routes(routes: Routes, loan: Loan) -> None:
    TouchSetPages(routes, loan)
    TouchCardPages(routes, loan)
    AddingPages(routes, loan)


TOUCH_CARDS = PhoneSection(
    START, "✋", N_("Touch cards"), N_("Make your own for Braintopia, with photos"), _add_routes
)

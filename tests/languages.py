"""The real languages, and a made-up one in which every text is 40% longer."""

import gettext
import re
from math import ceil

from pi_app.language import LANGUAGES as REAL_LANGUAGES
from pi_app.language import use_catalogue, use_language

LANGUAGES = (*REAL_LANGUAGES, "longer")


class Longer(gettext.NullTranslations):
    def gettext(self, message):
        """Each word grows, so that both long lines and long words are tried."""

        def stretched(found):
            word = found[0]
            return word if word.startswith("{") else word + word[: ceil(len(word) * 0.4)]

        if message.startswith("(this language"):
            return "Longerlon"
        return re.sub(r"\{\w+\}|[A-Za-z]+", stretched, message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def speak(language):
    if language == "longer":
        use_catalogue(language, Longer())
    else:
        use_language(language)

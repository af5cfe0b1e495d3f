import pytest

from pi_app.questions.text import tidy


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Süße  Grüße\u00a0aus Łódź", "Süße Grüße aus Łódź"),
        ("Bru\u0308cke", "Brücke"),
        ("Brü\u00adcke", "Brücke"),
        ("\ufeffBrü\u200bcke", "Brücke"),
        ("BrÃ¼cke", "Brücke"),
        ("20 Â°C", "20 °C"),
        ("itâ€™s", "it’s"),
        ("E\u2011Mail bei 20 ℃", "E-Mail bei 20 °C"),
    ],
)
def test_each_flaw_is_mended_where_it_is_a_cells_only_one(written, shown):
    assert tidy(written) == shown

"""Grades the campaign's cities by their simulated odds: python benchmarks/cities.py [GAMES]

Every city is played by the same team in mid-campaign: four players on Normal who know seven answers in
ten, with five supports and no coins. QuizCity is played with all eleven supports.
"""

import sys

from pi_app.decks.load import load_deck
from pi_app.rules.question import QuestionLevel
from pi_app.rules.quiztopia.campaign import SUPPORTS, Campaign, City, CityResult, Extra, Grade, Team
from pi_app.rules.quiztopia.cards import Difficulty, Help
from pi_app.simulation.odds import chance_of_winning

ACCURACY = 0.7
PLAYERS = 4
MID_CAMPAIGN = (Extra.TIP_CARD, Help.CAST, Help.INSIDER_TIP, Help.STRIKE, Extra.QUESTION_CARD)
# The least chance of winning for each grade.
BANDS = {Grade.CRUNCHY: 0.72, Grade.OOH: 0.61, Grade.INTENSE: 0.5, Grade.CRAZY: 0.0}


def grade(city: City, chance: float) -> Grade:
    """Limits on talk count one grade more: people find them harder than the model does."""
    band = next(index for index, least in enumerate(BANDS.values()) if chance >= least)
    talk = any(challenge.limits_talk for challenge in city.challenges)
    return list(BANDS)[min(band + talk, len(BANDS) - 1)]


def odds(city: City, games: int) -> float:
    supports = SUPPORTS if city.final else MID_CAMPAIGN
    wins = tuple(CityResult(f"earlier-{number}", won=True) for number in range(len(supports)))
    campaign = Campaign(Team("team", "Team", Difficulty.NORMAL, supports), wins, (city,))
    return chance_of_winning(
        campaign.setup_for(city, [QuestionLevel.FAMILY] * PLAYERS, seed=1), ACCURACY, games
    )


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    deck = load_deck()
    print("| city | challenges | chance | grade |\n|---|---|---|---|")
    for card in deck.city_cards.values():
        city, chance = card.city, odds(card.city, games)
        names = ", ".join(deck.challenge_face(each.slug).name["en"] for each in city.challenges)
        measured = grade(city, chance)
        differs = "" if measured is city.grade else f" (cities.toml says {city.grade})"
        print(f"| {card.face.name['en']} | {names} | {chance:.2f} | {measured}{differs} |")


if __name__ == "__main__":
    main()

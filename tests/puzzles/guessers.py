"""Guessers, each of which takes the candidate with the most, or the least, of one feature."""

from math import sqrt


def tells(cards):
    """The features that betray the answer. A card is a list of (is it right, its features)."""
    chances = [sum(right for right, _ in candidates) / len(candidates) for candidates in cards]
    allowance = 4 * sqrt(sum(chance * (1 - chance) for chance in chances))
    return [
        (pick.__name__, feature)
        for feature in cards[0][0][1]
        for pick in (min, max)
        if abs(sum(guess(candidates, pick, feature) for candidates in cards) - sum(chances)) > allowance
    ]


def guess(candidates, pick, feature):
    return pick(candidates, key=lambda candidate: candidate[1][feature])[0]


def favourites(value, values):
    return {f"always {each}": value == each for each in values}

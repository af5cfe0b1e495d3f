"""The rivals as characters: their names, pictures and ways, and their place among the players' panels."""

from dataclasses import dataclass

from pi_app.family.people import PlayerColour
from pi_app.flows.stepping import after
from pi_app.games.braintopia.views import Panel
from pi_app.language import N_, _
from pi_app.rules.braintopia import phases
from pi_app.rules.braintopia.ladder import LADDER, Climb, Rival
from pi_app.rules.braintopia.setup import PIECES_TO_WIN
from pi_app.rules.braintopia.state import State
from pi_app.views.parts import Badge


@dataclass(frozen=True, slots=True)
class RivalCharacter:
    """A rival's looks, and what the host says of it: at first, at a won piece, and at either ending."""

    emoji: str
    colour: PlayerColour
    name: str
    about: str
    gloats: str
    beaten: str
    consoles: str


CHARACTERS = {
    Rival.SNAIL: RivalCharacter(
        "🐌",
        PlayerColour.YELLOW,
        N_("Dawdle"),
        N_("Dawdle the snail is never in a hurry."),
        N_("Slow and steady, says Dawdle."),
        N_("Dawdle claps with both feelers."),
        N_("Dawdle is as surprised as you are."),
    ),
    Rival.SLOTH: RivalCharacter(
        "🦥",
        PlayerColour.PINK,
        N_("Snooze"),
        N_("Snooze the sloth thinks with one eye shut."),
        N_("Snooze did that half asleep."),
        N_("Snooze yawns, and bows to you."),
        N_("Winning has made Snooze very sleepy. Now's your chance!"),
    ),
    Rival.HEDGEHOG: RivalCharacter(
        "🦔",
        PlayerColour.GREEN,
        N_("Prickles"),
        N_("Prickles the hedgehog checks everything twice."),
        N_("Prickles sticks that piece on a spine."),
        N_("Prickles rolls up into a ball, and cheers from inside."),
        N_("Prickles would hug you, but had better not."),
    ),
    Rival.PARROT: RivalCharacter(
        "🦜",
        PlayerColour.WHITE,
        N_("Chatter"),
        N_("Chatter the parrot talks first and thinks later."),
        N_("Mine, mine, mine, squawks Chatter."),
        N_("For once, Chatter is speechless."),
        N_("Again, again, squawks Chatter."),
    ),
    Rival.MONKEY: RivalCharacter(
        "🐒",
        PlayerColour.BLUE,
        N_("Mischief"),
        N_("Mischief the monkey can't keep a paw off the buzzer."),
        N_("Mischief turns a somersault."),
        N_("Mischief nearly falls off the ladder."),
        N_("Mischief offers you half a banana."),
    ),
    Rival.RACCOON: RivalCharacter(
        "🦝",
        PlayerColour.ORANGE,
        N_("Bandit"),
        N_("Bandit the raccoon steals cards from under your nose."),
        N_("Bandit stuffs that piece into the sack."),
        N_("Caught! Bandit puts both paws up."),
        N_("Bandit got away this time, but left a trail."),
    ),
    Rival.SHARK: RivalCharacter(
        "🦈",
        PlayerColour.RED,
        N_("Chomp"),
        N_("Chomp the shark circles quietly, and then snaps."),
        N_("Chomp grins with a hundred teeth."),
        N_("You were too tough for Chomp to chew."),
        N_("Chomp waves a fin, and waits for your next dive."),
    ),
    Rival.WIZARD: RivalCharacter(
        "🧙",
        PlayerColour.PURPLE,
        N_("Hocus"),
        N_("Hocus the wizard has puzzled for three hundred years."),
        N_("Hocus pulls that piece out of a hat."),
        N_("Hocus takes off the pointed hat to you."),
        N_("Even Hocus needed a lot of tries, long ago."),
    ),
}


def rival_name(rival: Rival) -> str:
    return _(CHARACTERS[rival].name)


def rival_badge(rival: Rival, beside: Badge) -> Badge:
    """Never in the colour of the player that it is `beside`."""
    character = CHARACTERS[rival]
    taken = character.colour is beside.colour
    colour = after(character.colour, list(PlayerColour)) if taken else character.colour
    return Badge(f"rival:{rival}", rival_name(rival), character.emoji, colour, None)


def rival_panels(state: State, beside: Badge, marked: bool = False) -> tuple[Panel, ...]:
    """One, or with no rival none."""
    if (duel := state.duel) is None:
        return ()
    panel = Panel(
        rival_badge(duel.rival, beside),
        duel.pieces,
        duel.held,
        _("sitting out") if duel.sits_out else "",
        out=duel.sits_out,
        marked=marked,
        match_point=duel.pieces == PIECES_TO_WIN - 1 and bool(duel.held),
        thinking=isinstance(state.phase, phases.Racing) and not duel.sits_out,
    )
    return (panel,)


def climb_words(climb: Climb) -> str:
    return _("{count} of {total}").format(count=climb.rungs, total=len(LADDER))

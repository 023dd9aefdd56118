from gamester.core.edition import Edition
from gamester.core.law import ours
from gamester.games.high_card import HIGH_CARD, HighCardRules

EDITIONS = (
    Edition(
        id="high-card",
        name="High Card",
        year=None,
        page="rules/high-card/",
        game=HIGH_CARD,
        players=(2,),
        rules=HighCardRules(target=3),
        citations=dict.fromkeys(("seeing", "target"), ours("The game is made up.")),
    ),
)

"""With five tricks in hand, North makes both his spades if he finesses, and one if he plays the ace."""

ENDING = """
Edition: short-whist-1864
Hand North: SA SQ
Hand East: S3 S2
Hand South: S4 H2
Hand West: SK S5
Trump: S
Leader: South
Tricks: North 5, East 6
"""

# yaml-language-server: $schema=pack.schema.json
# The line above gives completion and help in editors that know YAML schemas.
# docs/tutorial.md goes on from here, and docs/steps.md lists every step and key.

title: TITLE
about: Abbey, with some cards of my own.

# Start from Abbey's rules and cards. This file holds only what is new or different.
extends: abbey

cards:
  # A card's id. Its name and its rules text are written for you.
  porter:
    value: 4                              # the number in its corner
    copies: 2                             # how many go in each player's deck
    play:                                 # what it does, one step after another
      - choose-card: {from: their.board}
      - change-value: {by: 1}             # a step acts on the card that was just chosen

  # Add your cards here, lined up with "porter:". Indent with spaces, not tabs.

# A scenario is a test: given this table and these answers, expect that table.
# `quint test` runs every file in this folder. docs/scenarios.md has the details.

- name: Porter raises a card of the opponent's
  given:
    player1: {board: [novice], hand: [porter, pilgrim]}
    player2: {board: [scribe, prior]}
  answers: [porter, slot 2, scribe]       # the card to play, its slot, and what it chooses
  expect:
    player1: {board: [novice, porter]}
    player2: {board: [scribe=8, prior]}   # "=8" is a changed value

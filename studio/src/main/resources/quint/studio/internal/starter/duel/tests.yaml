# A scenario is a test: given this table and these answers, expect that table.
# `quint test` runs every file in this folder. docs/scenarios.md has the
# details.

- name: A Wolf attacks at once, and must attack the guard
  given:
    turn: 3                       # so there is 3 mana
    player1: {hand: [wolf]}
    player2: {board: [squire, watchman]}
  answers: [wolf, wolf, End turn]  # play it, then attack with it
  expect:
    player2: {board: [squire], life: 15}

- name: Spark hits the opponent
  given:
    turn: 3
    player1: {hand: [spark]}
    player2: {board: [knight]}
  answers: [spark, player2]
  expect:
    player2: {life: 12}

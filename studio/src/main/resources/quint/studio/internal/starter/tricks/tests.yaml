# A scenario is a test: given this table and these answers, expect that table.
# `quint test` runs every file in this folder. docs/scenarios.md has the
# details.

- name: A low trump beats the ace that was led
  given:
    active: player3
    table: {trumps: spades, trick: [ace-of-hearts, king-of-hearts]}
    player1: {hand: [two-of-clubs]}
    player2: {hand: [three-of-clubs]}
    player3: {hand: [two-of-spades, ace-of-clubs]}
  answers: [two-of-spades]
  expect:
    player3: {points: 1}
    active: player3               # who takes a trick leads next

- name: The first Jester beats a trump, and the second Jester
  given:
    active: player3
    table: {trumps: spades, trick: [ace-of-spades, jester]}
    player1: {hand: [two-of-clubs]}
    player2: {hand: [three-of-clubs]}
    player3: {hand: [jester, ace-of-clubs]}
  answers: [jester]
  expect:
    player2: {points: 1}

# A scenario is a test: given this table and these answers, expect that table.
# `quint test` runs every file in this folder. docs/scenarios.md has the
# details.

- name: A Pedlar's coins and card help to buy a Cottage
  given:
    player1: {hand: [pedlar, penny], deck: [purse, pebble, pebble, pebble, penny, penny]}
  answers: [pedlar, cottage]      # the worker to play, and the card to buy
  expect:
    player1:
      discard: {has: [cottage]}
      score: 2

- name: A Carter finds a Sweep, who gets rid of a Pebble
  given:
    player1: {hand: [carter, pebble], deck: [sweep, purse, penny, penny, penny, penny, penny, penny, penny, penny]}
  answers: [carter, sweep, pebble, Done]
  expect:
    player1: {discard: [carter, sweep, purse, penny, penny, penny]}

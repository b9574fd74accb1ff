# yaml-language-server: $schema=pack.schema.json
# The line above gives completion and help in editors that know YAML schemas.
# docs/tables.md has more on piles and counters, and docs/sheets.md says what
# a card list's columns can be.

format: 2
title: TITLE
about: Start with a few pennies, buy better cards, and end with the most fame.
players: [2, 4]                   # the fewest and the most

# The cards are in this list. Open it in a spreadsheet. "copies" is what each
# player starts with, and "supply" is how many more there are to buy.
include: [cards.csv]

counters:
  coins: {}
  score: {}

layout: {show: [cost, worth, fame]}  # the numbers on a card's face

goal:
  highest: score
  text: Own the most fame after 15 rounds.

setup: [shuffle: my.deck, draw: 5]

turn:
  - take-actions: [play-a-worker]  # again and again, until the player is done
    done: Go shopping
  - for-each: my.hand where not worker
    do: [play-card: {at: last}]
  - change: {my.coins: sum(worth of my.board)}
  - choose-card: {from: supply, where: cost <= my.coins, optional: yes, ask: "Buy a card?"}
  - buy
  - set: {my.coins: 0}
  - discard: my.hand + my.board
  # An empty deck is made anew from the discard pile.
  - draw: 5
  - if: turn == 15 * player-count
    then: [end-game]

sequences:
  play-a-worker:
    - choose-card: my.hand where worker
    # This runs the script in the card's column "play".
    - play-card: {at: last}

  # A step of your own. "ware" is the card that was just chosen.
  buy:
    takes: [ware]
    log: "{me} buys {ware}"
    do:
      - change: {my.score: ware.fame}
      - move-card: {card: ware, to: my.discard}

how-to-play:
  - Everybody starts with the same ten cards, and draws five.
  - In your turn, play any of your workers. Then play your other cards, which give their worth in coins.
  - You may buy one card from the supply. It goes to your discard pile, and you score its fame.
  - Discard your hand and what you have played, and draw five cards. An empty deck is made anew from your discard pile.
  - The game ends after 15 rounds. The most fame wins.

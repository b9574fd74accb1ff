# yaml-language-server: $schema=pack.schema.json
# The line above gives completion and help in editors that know YAML schemas.
# docs/trick-game.md builds a game like this step by step, and docs/tables.md
# has bids and teams.

format: 2
title: TITLE
about: Follow suit, trump if you can't, and take the most tricks.
players: [3, 5]                   # the fewest and the most
options:
  deals: {default: 3, values: [1, 20], about: How many deals a game has.}

use: [playing-cards]              # the usual 52, each with a suit and a rank

cards:
  # A card of your own. It has no suit, so it is either led, or played by
  # someone who can't follow.
  jester: {copies: 2, text: "It beats every other card. Of two Jesters, the first wins."}

piles:
  trick: {like: board, shared: yes}  # one for the whole table
  taken: {like: discard, seen-by: nobody}  # one for each player
counters:
  points: {}
  trumps: {shared: yes, holds: suit}

goal: {highest: points}

# Names for the things that the rules speak of.
definitions:
  led: (first of trick).suit
  strength: if jester then 50 else if suit == trumps then rank + 20 else if suit == led then rank else 0

# The phases come round again and again, until a step ends the game.
phases:
  dealing:
    start:
      - shuffle: {card: all-cards, into: deck}
      - deal: 7
      # The next card is turned up, and its suit is trumps.
      - deal: {to: discard}
      - set: {trumps: (top of discard).suit}
  play:
    turn:
      # "prefer" is "must, if able".
      - choose-card: {from: my.hand, prefer: suit == led and not jester}
      - play-card: {to: trick}
      - if: count(trick) == player-count
        then: [take-the-trick]
    until: not exists(any.hand)
    end:
      - if: round == deals
        then: [end-game]

sequences:
  take-the-trick:
    - let: {taker: player-of(highest(strength of trick))}
    - move-card: {card: trick, to: taker.taken}
    - change: {taker.points: 1}
    - next-player: taker

how-to-play:
  - Everybody gets seven cards. The next card is turned up, and its suit is trumps. After a Jester there are none.
  - >-
    Follow the suit that was led if you can. A Jester takes the trick, or else the highest trump, or else the
    highest card of the suit that was led. Its player scores a point, and leads next.
  - After the last deal, the most points win.

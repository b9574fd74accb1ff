# yaml-language-server: $schema=pack.schema.json
# The line above gives completion and help in editors that know YAML schemas.
# docs/duels.md has more ways to fight, and docs/sheets.md says what a card
# list's columns can be.

format: 2
title: TITLE
about: Call up creatures, and bring the other player's life to 0.

# The cards and the two decks are in this list. Open it in a spreadsheet. If you
# save it as a workbook, write cards.xlsx here.
include: [cards.csv]

counters:
  life: {value: 15}
  mana: {}
  # A card shows its health less its wounds.
  wounds: {on: card, counts-against: health}

# A card gets these in the list's column "keywords". The words here only remind
# the players: "play-a-card" and "fight", below, make them so.
keywords:
  guard: Enemies must attack it first.
  swift: It can attack on the turn that it arrives.

goal:
  when: their.life == 0
  text: Bring your opponent's life down to 0.
turn-limit: 60

setup:
  - shuffle: my.deck
  - draw: 4
  - if: not my-turn               # going second is harder
    then: [change: {my.life: 7}]

turn:
  - ready: my.board
  # One more than the other player had, up to six.
  - set: {my.mana: "min(turn, 6)"}
  # In any order, until the player ends the turn.
  - take-actions: [play-a-card, Attack: [fight]]
  - draw

# What holds at all times.
rules:
  - always: [discard: any.board where wounds >= health, check-goal]

sequences:
  play-a-card:
    - choose-card: {from: my.hand, as: played}
    # A card that can't be paid for isn't offered.
    - pay: {my.mana: played.cost}
    - if: played is spell
      then: [play-card: {to: my.discard}]
      else:
        - play-card: {at: last}
        - if: played is not swift
          then: [exhaust: played]

  fight:
    - choose-card: {from: my.board, where: not exhausted and attack > 0, as: attacker}
    # "prefer" is "must, if able".
    - choose-card: {from: their.board + opponent, prefer: guard, as: defender}
    - exhaust: attacker
    - damage: {target: defender, amount: attacker.attack, source: attacker}
    - damage: {target: attacker, amount: defender.attack, source: defender}

  # A step of your own. The cards use it as "damage: 3", which hits what was
  # just chosen.
  damage:
    takes: [target, amount]
    text: Deal {amount} damage to {target}
    do:
      - if: target is player
        then: [change: {target.life: -amount}]
        else: [change: {target.wounds: amount}]

how-to-play:
  - You start with four cards and 15 life, or 22 if you go second.
  - The first turn of the game brings 1 mana, the second 2, and so on up to 6.
  - In your turn, pay mana to play cards, and attack, in any order. Then draw a card.
  - >-
    A creature attacks once a turn, but not on the turn that it arrives. It hits your opponent or one of their
    creatures, which hits back. Wounds stay, and a creature dies when they reach its health.

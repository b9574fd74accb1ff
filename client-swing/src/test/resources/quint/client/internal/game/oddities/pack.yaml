# Asks every kind of question, with long rows and awkward names.
title: "<html><b>Oddities</b> 珍品"
values: [0, 120]
turn-limit: 10
layout: {slots: 4, show: [cost, attack]}
goal: {when: my.coins > 98, distance: 99 - my.coins}
setup: [shuffle: my.deck, draw: 11]
turn:
  - repeat: 2
    do:
      - choose-card: {from: my.hand}
      - play-card
  - check-goal
cards:
  coins: {counter: true, value: 0, values: [0, 99]}
  abacus:
    name: Счетовод с очень длинным именем
    value: 100
    copies: 3
    constants: {cost: 12, attack: 3}
    play:
      - choose-number: {from: 0, to: 100}
      - set-value: {card: this, to: number}
  die:
    name: 骰子
    value: 1
    copies: 2
    play:
      - choose-number: {from: 1, to: 6}
      - change-value: {card: my.coins, by: number}
  thief:
    value: 2
    copies: 3
    play:
      - choose-card: {from: their.hand, unseen: yes}
      - move-card: {to: my.hand}
  seeker:
    value: 3
    copies: 3
    play:
      - choose-card: {from: my.deck}
      - move-card: {to: my.hand}
      - shuffle: my.deck
  sweeper:
    value: 4
    copies: 3
    play:
      - choose-cards: {from: my.hand, up-to: 2}
      - discard
  trader:
    value: 5
    copies: 3
    supply: 6
    play:
      - choose-card: {from: supply}
      - move-card: {to: my.discard}
  gem: {value: 9, supply: 9, constants: {cost: 3}}
  lawyer:
    value: 6
    copies: 3
    play:
      - choose-option:
          Draw one card from the top of your own deck at once: [draw]
          Gain one coin, which is little but better than nothing: [change-value: {card: my.coins, by: 1}]
          Remove this card from the game for ever: [remove: this]

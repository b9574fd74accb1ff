# Not a game to play: every way of hiding something, in so few cards that whole games repeat.
format: 2
players: [1, 6]
turn-limit: 8
attributes:
  mask: [owl, fox, cat]
sets:
  masks: {each: [mask], copies: 3}
piles:
  sleeve: {like: hand}
  stage: {like: board, shared: yes}
counters:
  guess: {}
start: [shuffle: deck, deal: 1]
turn:
  - choose-option:
      Show: [draw, reveal: my.hand]
      Stash: [draw, choose-card: my.hand, move-card: {to: deck, at: top}]
      Pass on: [choose-card: my.hand, move-card: {to: left.sleeve}, move-card: {card: my.sleeve, to: my.hand}]
      Bluff:
        - choose-card: my.hand
        - choose-option: {Believe: [], Doubt: [reveal]}
          by: left
        - play-card: {to: stage, face-down: yes}
      Peek: [reveal: {card: top 2 of deck}, choose-card: them, move-card: {to: my.hand}]
      Gather: [choose-card: stage, turn-up, shuffle: {card: stage, into: deck}]
      Bid:
        - together:
            - choose-number: 2
            - choose-card: {from: my.hand, optional: yes}
          then:
            - set: {my.guess: number}
            - move-card: {to: my.sleeve}

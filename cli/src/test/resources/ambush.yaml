# A duel small enough to meet every deal: traps, a response, and counters on hidden cards.
format: 2
turn-limit: 4
piles:
  traps: {like: board}
counters:
  life: {value: 3}
  fuse: {on: card}
goal: {when: their.life <= 0, distance: their.life}
responses: {secret: yes}
setup: [shuffle: my.deck, draw: 2]
turn:
  - change: {my.traps.fuse: 1}
  - take-actions:
      Lay: [choose-card: my.hand, play-card: {to: my.traps, at: last, face-down: yes}]
      Throw: [choose-card: my.hand, play-card: {to: my.discard}]
  - check-goal
cards:
  dart: {copies: 1, play: [change: {their.life: -1}]}
  duck: {copies: 1, response: {before: card-played}, play: [cancel]}
  snare:
    copies: 1
    starts-with: {fuse: 1}
    triggers: [{when: turn-ends, while-in: traps, if: this.fuse > 1, do: [turn-up: this, change: {their.life: -1}, discard: this]}]

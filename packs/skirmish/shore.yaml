# Cards of no faction, which any deck may have.
cards:
  starfish:
    tags: [creature]
    constants: {cost: 3, attack: 2, health: 5}
    triggers:
      - {when: turn-ends, whose: mine, do: [heal: {target: this, amount: 2}]}

  otter:
    tags: [creature]
    constants: {cost: 4, attack: 3, health: 4}
    play: [create: {card: pebble, to: my.hand}]

  castle:
    tags: [creature]
    constants: {cost: 1, attack: 0, health: 6}
    keywords: [sentry]
    triggers:
      - {when: turn-the-tide, if: tide == high, do: [discard: this]}
    text: When the tide comes in, discard it.

  pebble:
    tags: [trick]
    constants: {cost: 1}
    to-play: [choose-card: any.board where creature]
    play: [damage: {target: it, amount: 2}]

  bottle:
    tags: [trick]
    constants: {cost: 1}
    play: [draw: 2]

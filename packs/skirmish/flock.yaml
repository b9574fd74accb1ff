# The Flock: quick, frail, and at its best at low tide.
cards:
  sandpiper:
    tags: [flock, creature]
    constants: {cost: 1, attack: 1, health: 2}
    keywords: [wader 2]

  egg:
    tags: [flock, creature]
    constants: {cost: 1, attack: 0, health: 2}
    triggers:
      - {when: turn-the-tide, if: tide == low, do: [transform: {card: this, into: gull}]}
    text: When the tide goes out, it hatches into a Gull.

  tern:
    tags: [flock, creature]
    constants: {cost: 2, attack: 2, health: 1}
    keywords: [darting, winged]

  gull:
    tags: [flock, creature]
    constants: {cost: 3, attack: 3, health: 3}
    keywords: [winged]
    triggers:
      - when: attack
        source: this
        if: their.pearls > 0
        do: [change: {their.pearls: -1, my.pearls: 1}]
    text: When it attacks, take a pearl from your opponent.

  puffin:
    tags: [flock, creature]
    constants: {cost: 3, attack: 2, health: 3}
    keywords: [swimmer 1]
    play: [draw]

  heron:
    tags: [flock, creature]
    constants: {cost: 4, attack: 3, health: 5}
    keywords: [wader 2]

  pelican:
    tags: [flock, creature]
    constants: {cost: 5, attack: 3, health: 4}
    play:
      - choose-card: {from: their.board, where: creature and cost <= 4}
      - move-card: {to: owner.hand}

  osprey:
    tags: [flock, creature, legend]
    constants: {cost: 6, attack: 5, health: 3}
    keywords: [darting, winged]

  plunge:
    tags: [flock, trick]
    constants: {cost: 2}
    to-play: [choose-card: (their.board where creature) + opponent]
    play: [damage: {target: it, amount: 3}]

  squall:
    tags: [flock, trick]
    constants: {cost: 3}
    play:
      - damage: {target: their.board where creature, amount: 1}
      - exhaust: their.board where creature

  scatter:
    tags: [flock, trick]
    constants: {cost: 1}
    response: {before: attack}
    play: [cancel, draw]

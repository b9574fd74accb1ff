# The Wreck: poison, traps, and the drowned.
cards:
  fishbones:
    tags: [wreck, creature]
    constants: {cost: 1, attack: 2, health: 1}
    triggers:
      - {when: turn-the-tide, while-in: discard, if: tide == high, do: [move-card: {card: this, to: my.hand}]}
    text: When the tide comes in, it returns from your discard pile to your hand.

  jelly:
    tags: [wreck, creature]
    constants: {cost: 2, attack: 2, health: 3}
    keywords: [venom 2]

  urchin:
    tags: [wreck, creature]
    constants: {cost: 3, attack: 3, health: 4}
    keywords: [sentry, spines 1]

  angler:
    tags: [wreck, creature]
    constants: {cost: 4, attack: 4, health: 5}
    triggers:
      - {when: card-discarded, from: my.traps, do: [draw]}

  stingray:
    tags: [wreck, creature]
    constants: {cost: 4, attack: 4, health: 4}
    keywords: [venom 2]

  diver:
    tags: [wreck, creature]
    constants: {cost: 5, attack: 3, health: 4}
    play:
      - choose-card: {from: their.discard, where: creature and cost <= 4}
      - move-card: {to: my.board}

  captain:
    tags: [wreck, creature, legend]
    constants: {cost: 5, attack: 5, health: 6}
    triggers:
      - {when: card-discarded, from: their.board, where: creature, do: [damage: {target: opponent, amount: 2}]}

  mine:
    tags: [wreck, trap]
    constants: {cost: 2}
    triggers:
      - when: turn-the-tide
        do:
          - turn-up: this
          - damage: {target: their.board where creature, amount: 2}
          - discard: this

  net:
    tags: [wreck, trap]
    constants: {cost: 2}
    triggers:
      - before: attack
        by: opponent
        do:
          - turn-up: this
          - cancel
          - move-card: {card: event.source, to: owner.hand}
          - discard: this

  creel:
    tags: [wreck, trap]
    constants: {cost: 2}
    triggers:
      - when: card-played
        by: opponent
        where: creature and cost >= 4
        do:
          - turn-up: this
          - damage: {target: it, amount: 6}
          - discard: this

  bilge:
    tags: [wreck, trick]
    constants: {cost: 1}
    play:
      - for-each: their.board where creature
        do: [change: {it.poison: 1}]
      - draw

  bell:
    tags: [wreck, trick]
    constants: {cost: 3}
    to-play: [choose-card: my.discard where creature and cost <= 4]
    play: [move-card: {to: my.board}]

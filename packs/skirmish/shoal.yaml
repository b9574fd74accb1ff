# The Shoal: big swimmers, the tide, and answers.
cards:
  sprat:
    tags: [shoal, creature]
    constants: {cost: 1, attack: 1, health: 2}
    keywords: [swimmer 2]

  seahorse:
    tags: [shoal, creature]
    constants: {cost: 2, attack: 1, health: 4}
    abilities:
      - name: Tend
        cost: [require: not this.new, exhaust]
        do: [choose-card: (my.board where creature) + me, heal: {target: it, amount: 2}]

  eel:
    tags: [shoal, creature]
    constants: {cost: 3, attack: 3, health: 3}
    keywords: [slippery]

  turtle:
    tags: [shoal, creature]
    constants: {cost: 4, attack: 2, health: 4}
    keywords: [sentry, shell 1]

  seal:
    tags: [shoal, creature]
    constants: {cost: 4, attack: 3, health: 5}
    keywords: [swimmer 2]

  octopus:
    tags: [shoal, creature]
    constants: {cost: 6, attack: 3, health: 4}
    play:
      - choose-card: {from: their.board, where: creature and cost <= 3}
      - move-card: {to: my.board}

  shark:
    tags: [shoal, creature]
    constants: {cost: 6, attack: 4, health: 5}
    keywords: [swimmer 2, darting]

  whale:
    tags: [shoal, creature, legend]
    constants: {cost: 6, attack: 6, health: 7}
    keywords: [sentry]
    play:
      - if: tide == low
        then: [turn-the-tide]

  ink:
    tags: [shoal, trick]
    constants: {cost: 2}
    response: {before: card-played, where: creature or trick}
    play: [cancel]

  moon:
    tags: [shoal, trick]
    constants: {cost: 1}
    play: [turn-the-tide, draw]

  breaker:
    tags: [shoal, trick]
    constants: {cost: 4}
    play:
      - if: tide == high
        then: [damage: {target: their.board where creature, amount: 3}]
        else: [damage: {target: their.board where creature, amount: 1}]

  eddy:
    tags: [shoal, trick]
    constants: {cost: 3}
    to-play: [choose-card: their.board]
    play: [move-card: {to: owner.exile}]

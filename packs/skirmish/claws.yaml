# The Claws: shells, gear and patience.
cards:
  limpet:
    tags: [claws, creature]
    constants: {cost: 2, attack: 2, health: 2}
    keywords: [sentry, shell 1]

  hermit:
    tags: [claws, creature]
    constants: {cost: 2, attack: 2, health: 3}
    bonus: {card: this, where: exists(attached), keywords: [shell 1]}
    text: It has Shell 1 while it carries gear.

  fiddler:
    tags: [claws, creature]
    constants: {cost: 3, attack: 3, health: 4}
    keywords: [wader 1]

  oyster:
    tags: [claws, creature]
    constants: {cost: 2, attack: 1, health: 4}
    triggers:
      - {when: turn-starts, whose: mine, do: [change: {this.grit: 1}]}
    abilities:
      - {name: Open, cost: [pay: {this.grit: 2}], do: [change: {my.pearls: 2}, heal: {target: me, amount: 4}]}

  shrimp:
    tags: [claws, creature]
    constants: {cost: 2, attack: 1, health: 3}
    abilities:
      - name: Snap
        cost: [require: not this.new, exhaust]
        do: [choose-card: their.board where creature, damage: {target: it, amount: 2}]

  clam:
    tags: [claws, creature]
    constants: {cost: 5, attack: 3, health: 5}
    play:
      - choose-card: their.board where creature
      - move-card: {to: owner.exile}
      - remember
    triggers:
      - {when: card-moves, card: this, from: any.board, do: [move-card: {card: remembered, to: owner.board}]}
    text: When you play this, exile a creature on your opponent's board. It comes back when this leaves.

  lobster:
    tags: [claws, creature]
    constants: {cost: 5, attack: 4, health: 5}
    keywords: [shell 1]

  king-crab:
    tags: [claws, creature, legend]
    constants: {cost: 6, attack: 4, health: 6}
    keywords: [shell 1]
    bonus: {card: my.board except this, where: creature, to: attack, by: 1}

  opener:
    tags: [claws, gear]
    constants: {cost: 2}
    keywords: [carried]
    play: [choose-card: my.board where creature, attach]
    bonus: {card: host, to: attack, by: 2}

  thimble:
    tags: [claws, gear]
    constants: {cost: 1}
    keywords: [carried]
    play: [choose-card: my.board where creature, attach]
    bonus: [{card: host, to: health, by: 2}, {card: host, keywords: [sentry]}]

  pinch:
    tags: [claws, trick]
    constants: {cost: 1}
    to-play:
      - choose-card: {from: my.board where creature, as: pincher, ask: Choose who pinches}
      - choose-card: {from: their.board where creature, ask: Choose who is pinched}
    play: [damage: {target: it, amount: pincher.attack}]
    text: One of your creatures deals its attack to an enemy creature, and is not hit back.

  moult:
    tags: [claws, trick]
    constants: {cost: 2}
    to-play: [choose-card: my.board where creature]
    play:
      - set: {it.wounds: 0, it.poison: 0}
      - change: {it.attack: 1, it.health: 2}

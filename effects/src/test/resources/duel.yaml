format: 2
turn-limit: 40
piles:
  traps: {like: board, limit: 2}
  exile: {like: discard}
counters:
  life: {value: 20}
  mana: {value: 5}
  wounds: {on: card, counts-against: health}
  poison: {on: card}
  new: {on: card, value: no, lasts: turn}
goal: {when: their.life <= 0, distance: their.life}

keywords:
  guard: It must be attacked first.
  armour:
    triggers: [{before: damage, card: this, do: [change: {event.amount: -this.armour}]}]
  warded:
    triggers: [{before: damage, card: this, do: [cancel, set: {this.warded: no}]}]
  leeching:
    triggers: [{when: damage, source: this, do: [change: {my.life: event.amount}]}]
  charged:
    starts-with: {charges: 2}
    abilities: [{name: Spark, cost: [pay: {this.charges: 1}], do: [damage: {target: opponent, amount: 1}]}]

sequences:
  damage:
    takes: [target, amount]
    text: Deal {amount} damage to {target}
    do:
      - if: target is player
        then: [change: {target.life: -amount}]
        else: [change: {target.wounds: amount}]
  attack:
    takes: [target]
    text: Attack {target}
    do:
      - damage: source.attack
      - damage: {target: source, amount: target.attack, source: target}
  destroy: {takes: [target], text: "Destroy {target}", do: [discard: target]}
  cast:
    - pay: {my.mana: it.cost}
    - if: it is trap
      then: [play-card: {to: my.traps, face-down: yes}]
      else:
        - if: it is spell
          then: [play-card: {to: my.discard}]
          else: [play-card: {at: last}]
  play-a-card: [choose-card: my.hand, cast]
  fight:
    - choose-card: {from: my.board, where: creature and not exhausted and not new, as: attacker}
    - choose-card: {from: (their.board where creature) + opponent, prefer: guard}
    - exhaust: attacker
    - attack: {target: it, source: attacker}

rules:
  - always: [discard: any.board where creature and wounds + poison >= health, check-goal]
  - {when: card-moves, to: any.board, where: creature, do: [set: {it.new: yes}]}
  - abilities: [{name: Rally, cost: [pay: {my.mana: 5}], once-a-turn: yes, do: [draw, change: {my.mana: 5}]}]
responses: {play: [cast], secret: yes}

setup: [shuffle: my.deck, draw: 5]
turn:
  - if: turn > 1
    then: [ready: my.board, set: {my.mana: 5}, draw]
  - take-actions: [play-a-card, use-an-ability, fight]

cards:
  ram: {tags: [creature], constants: {cost: 1, attack: 2, health: 2}}
  ox: {tags: [creature], constants: {cost: 4, attack: 4, health: 5}}
  wall: {tags: [creature], constants: {cost: 1, health: 4}, keywords: [guard, armour 1]}
  monk: {tags: [creature], constants: {cost: 1, attack: 1, health: 1}, keywords: [warded, leeching]}
  coil: {constants: {cost: 1}, keywords: [charged]}
  slinger:
    tags: [creature]
    constants: {cost: 2, attack: 1, health: 2}
    abilities:
      - {name: Sling, cost: [require: not this.new, exhaust], do: [choose-card: their.board + opponent, damage: 1]}
  captain:
    tags: [creature]
    constants: {cost: 3, attack: 1, health: 2}
    bonus: [{card: my.board except this, to: attack, by: 1, keywords: [leeching]}, {card: my.board except this, to: health, by: 2}]
  bomb:
    tags: [creature]
    constants: {cost: 1, attack: 1, health: 1}
    triggers: [{when: card-discarded, card: this, from: any.board, do: [damage: {target: opponent, amount: this.attack}]}]
  bodyguard:
    tags: [creature]
    constants: {cost: 2, health: 6}
    triggers: [{before: damage, card: me, once-a-turn: yes, do: [set: {event.target: this}]}]
  jailer:
    tags: [creature]
    constants: {cost: 2, health: 1}
    play: [choose-card: their.board, move-card: {to: owner.exile}, remember]
    triggers: [{when: card-moves, card: this, from: any.board, do: [move-card: {card: remembered, to: owner.board}]}]
  sword:
    constants: {cost: 1}
    abilities: [{name: Equip, cost: [pay: {my.mana: 1}], do: [choose-card: my.board where creature, attach]}]
    bonus: {card: host, to: attack, by: 2}
    triggers: [{when: card-discarded, card: host, do: [change: {my.life: 1}]}]
  altar:
    constants: {cost: 1}
    abilities:
      - name: Offer
        cost: [choose-card: my.board where creature, discard]
        do: [damage: {target: opponent, amount: it.attack}]
  adder:
    tags: [creature]
    constants: {cost: 1, health: 1}
    triggers: [{when: value-changes, of: poison, card: their.board, do: [change: {my.life: event.amount}]}]
  pit:
    tags: [trap]
    constants: {cost: 1}
    triggers: [{before: attack, by: opponent, do: [turn-up: this, cancel, damage: {target: event.source, amount: 3}, discard: this]}]
  bolt:
    tags: [spell]
    constants: {cost: 1}
    response: [my-turn, before: card-played]
    to-play: [choose-card: any.board + players]
    play: [damage: 3]
  hush: {tags: [spell], constants: {cost: 1}, to-play: [choose-card: any.board], play: [silence]}
  mirror: {tags: [spell], constants: {cost: 1}, to-play: [choose-card: any.board], play: [copy: {to: my.board}]}
  flare: {tags: [spell], to-play: [choose-number: 9, pay: {my.mana: number}], play: [damage: {target: opponent, amount: number}]}
  drum:
    constants: {cost: 7}
    bonus: {card: this, while-in: hand, to: cost, by: -count(my.board)}
    abilities: [{cost: [choose-card: my.board where creature, exhaust], do: [change: {my.life: 1}]}]
  ruin: {tags: [spell], constants: {cost: 3}, play: [destroy: any.board where creature]}
  crow:
    tags: [creature]
    constants: {cost: 1, health: 1}
    triggers: [{when: card-discarded, from: any.board, do: [change: {my.life: 1}]}]
  idol:
    tags: [creature]
    constants: {cost: 1, health: 1}
    triggers: [{before: destroy, card: this, do: [cancel]}, {when: destroy, do: [change: {my.mana: 1}]}]
  blink:
    tags: [spell]
    response: {before: card-played}
    to-play: [choose-card: my.board]
    play: [move-card: {to: my.exile}, move-card: {to: my.board}]
  quake: {tags: [spell], constants: {cost: 2}, play: [damage: {target: any.board where creature, amount: 4}]}
  venom: {tags: [spell], constants: {cost: 1}, to-play: [choose-card: their.board], play: [change: {it.poison: 1}]}
  growth: {tags: [spell], constants: {cost: 1}, to-play: [choose-card: my.board], play: [change: {it.attack: 3, it.health: 3}, set: {it.warded: yes}]}
  deny: {tags: [spell], constants: {cost: 2}, response: {before: card-played}, play: [cancel]}
  dodge: {tags: [spell], constants: {cost: 3}, response: {before: attack}, play: [cancel]}
  raise: {tags: [spell], constants: {cost: 2}, to-play: [choose-card: their.discard where creature], play: [move-card: {to: my.board}]}
  recall: {tags: [spell], constants: {cost: 1}, response: [my-turn, before: card-played], to-play: [choose-card: any.board], play: [move-card: {to: owner.hand}]}
  study: {tags: [spell], constants: {cost: 1}, to-play: [choose-cards: {from: my.hand except this, count: 1}, discard, pay: {my.life: 2}], play: [draw: 3]}

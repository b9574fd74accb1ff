# yaml-language-server: $schema=../../docs/pack.schema.json
title: Sampler
about: Cards to copy from, one for each mechanic that deck-builders and duels often have.

values: [0, 20]
layout: {value-name: health, show: [cost, attack]}

goal:
  when: their.life == 0
  distance: their.life

setup:
  - shuffle: my.deck
  - draw: 4

turn:
  - choose-card: {from: my.hand}
  - cast
  - check-goal
  - draw: {up-to: 4}

sequences:
  # A unit stays on the board. Anything else is used and discarded.
  cast:
    - if: it is unit
      then:
        - play-card: {at: last}
      else:
        - play-card: {to: my.discard}

  hurt:
    takes: [victims, damage]
    do:
      - change-value: {card: victims, by: -damage}
      - discard: victims where unit and value == 0

cards:
  life: {counter: true, value: 20}
  gold: {counter: true}

  penny: {tags: [money], copies: 4, constants: {cost: 0}, play: [{change-value: {card: my.gold, by: 1}}]}
  crown: {tags: [money], supply: 8, constants: {cost: 3}, play: [{change-value: {card: my.gold, by: 2}}]}
  burden: {supply: 4, constants: {cost: 0}}
  recruit: {tags: [unit], value: 1, copies: 2, constants: {cost: 1, attack: 1}}
  giant: {tags: [unit], value: 6, constants: {cost: 6, attack: 5}}
  toad: {tags: [unit], value: 1, copies: 0}

  # Drawing

  sifter:
    play:
      - choose-cards: {from: my.hand}
      - discard
      - draw: count(them)

  scholar:
    play:
      - while: count(my.hand) < 5 and exists(my.deck)
        do:
          - draw: {as: drawn}
          - if: drawn is unit
            then:
              - may: [{discard: drawn}]

  daydream:
    play:
      - draw: 3
      - choose-cards: {from: my.hand, count: 2}
      - choose-order
      - move-card: {to: my.deck, at: top}

  stargazer:
    play:
      - reveal: {card: top 2 of my.deck, to: me, as: seen}
      - choose-cards: {from: seen, as: sunk}
      - move-card: {to: my.deck, at: bottom}
      - choose-order: seen except sunk
      - move-card: {to: my.deck, at: top}

  fresh-start:
    play:
      - each-player:
          - discard: my.hand
          - draw: 3

  fair-split:
    play:
      - reveal: {card: top 4 of my.deck, as: shown}
      - choose-cards: {from: shown, by: opponent, as: pile, ask: Split the cards into two piles}
      - choose-option:
          Their pile: [{move-card: {card: pile, to: my.hand}}]
          The rest: [{move-card: {card: shown except pile, to: my.hand}}]
      - discard: shown where card in my.deck

  keepsake:
    play:
      - choose-card: {from: my.hand}
      - move-card: {to: my.board}
      - lasting:
          name: Set Aside
          on: it
          triggers:
            - {when: turn-starts, whose: mine, do: [{move-card: {card: host, to: my.hand}}]}

  # Searching

  summons:
    play:
      - choose-card: {from: my.deck, where: unit}
      - reveal
      - move-card: {to: my.hand}
      - shuffle: my.deck

  prospector:
    play:
      - while: exists(my.deck) and top of my.deck is not money
        do:
          - discard: top of my.deck
      - draw: {reshuffle: no}

  lucky-dip:
    play:
      - choose-card: {from: random 3 of (catalog where unit)}
      - move-card: {to: my.hand}

  wishing-well:
    play:
      - choose-card: {from: catalog, as: wish}
      - reveal: top of my.deck
      - if: it is wish
        then: [draw]

  revival:
    play:
      - choose-card: {from: any.discard, where: unit}
      - move-card: {to: my.board}

  # Discarding and gaining

  levy:
    play:
      - opponent:
          - choose-cards: {from: my.hand, count: count(my.hand) - 2}
          - discard

  inquest:
    play:
      - reveal: their.hand
      - choose-card: {from: them, where: not money}
      - discard

  hex:
    play:
      - draw: 2
      - move-card: {card: burden, to: their.discard}

  rebuild:
    play:
      - choose-card: {from: my.hand, as: old}
      - remove
      - choose-card: {from: supply, where: cost <= old.cost + 3}
      - move-card: {to: my.discard}

  firestorm:
    play:
      - hurt: {victims: any.board, damage: 2}

  # Stealing

  highwayman:
    play:
      - reveal: {card: top 2 of their.deck, as: shown}
      - choose-card: {from: shown, where: money}
      - move-card: {to: my.discard}
      - discard: shown except it

  turncoat:
    play:
      - choose-card: {from: their.board}
      - move-card: {to: my.board}
      - change-value: {card: their.life, by: -sum(attack of my.board)}
      - lasting:
          on: it
          until: end-of-turn
          triggers:
            - {when: turn-ends, do: [{move-card: {card: host, to: their.board}}]}

  # Copying

  encore:
    play:
      - choose-card: {from: my.hand, where: not unit}
      - play-card: {to: my.discard}
      - use-ability

  mimic:
    tags: [unit]
    value: 1
    play:
      - choose-card: {from: any.board except this}
      - copy: {to: my.board}
      - remove: this

  eavesdropper:
    play:
      - for-each: random 2 of their.deck
        do:
          - copy: {to: my.hand}

  bewitch:
    play:
      - choose-card: {from: their.board}
      - transform: {into: toad}

  # Counting

  charge:
    play:
      - change-value: {card: their.life, by: -sum(attack of my.board)}

  bonfire:
    play:
      - choose-number: {from: 0, to: my.gold}
      - change-value: {card: my.gold, by: -number}
      - change-value: {card: their.life, by: -number}

  scavenger:
    tags: [unit]
    value: 1
    bonus: {card: this, by: kinds(any.discard)}

  captain:
    tags: [unit]
    value: 2
    bonus: {card: my.board except this, by: 1}

  flurry:
    play:
      - may: [{choose-card: my.hand}, cast]
      - change-value: {card: their.life, by: -count(my.played)}

  # Changing an attack or a cost

  drummer:
    tags: [unit]
    value: 2
    bonus: {card: my.board except this, to: attack, by: 1}

  bargain:
    play:
      - lasting:
          until: end-of-turn
          bonus: {card: supply, to: cost, by: -2}
      - choose-card: {from: supply, where: cost <= 1}
      - move-card: {to: my.discard}

  hush:
    play:
      - choose-card: {from: any.board}
      - remove: effects-on(it)

  # Turns

  hourglass:
    play: [extra-turn, {remove: this}]

  reverie:
    play: [{draw: 3}, skip-turn]

  # Reacting

  lookout:
    triggers:
      - when: card-gained
        whose: mine
        while-in: hand
        do:
          - may: [{reveal: this}, {remove: event.card}]

  veto:
    triggers:
      - before: card-played
        whose: theirs
        where: not unit
        while-in: hand
        do:
          - may: [{discard: this}, cancel]

  rampart:
    triggers:
      - before: card-discarded
        from: my.hand
        by: opponent
        while-in: hand
        do:
          - may: [{reveal: this}, cancel]

  packrat:
    tags: [unit]
    value: 1
    triggers:
      - {when: card-discarded, card: this, do: [draw]}

  mourner:
    tags: [unit]
    value: 3
    triggers:
      - when: card-discarded
        from: any.board
        do:
          - change-value: {card: their.life, by: -1}
          - change-value: {card: my.life, by: 1}

  shieldbearer:
    tags: [unit]
    value: 1
    play:
      - lasting:
          name: Shield
          triggers:
            - before: value-changes
              card: host
              if: event.amount < 0
              do: [cancel, {remove: this}]

  slow-boat:
    play:
      - lasting:
          until: end-of-my-next-turn
          triggers:
            - {when: turn-starts, whose: mine, do: [{draw: 2}]}

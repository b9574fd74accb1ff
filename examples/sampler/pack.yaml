# yaml-language-server: $schema=../../docs/pack.schema.json
format: 2
title: Sampler
about: Cards to copy from, one for each mechanic that deck-builders often have.

piles:
  reserve: {like: hand}

counters:
  life: {value: 20}
  gold: {}

layout: {show: [cost, attack]}
turn-limit: 60

goal:
  when: their.life <= 0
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

cards:
  penny: {tags: [money], copies: 4, constants: {cost: 0}, play: [change: {my.gold: 1}]}
  crown: {tags: [money], supply: 8, constants: {cost: 3}, play: [change: {my.gold: 2}]}
  burden: {supply: 4, constants: {cost: 0}}
  recruit: {tags: [unit], copies: 2, constants: {cost: 1, attack: 1}}
  giant: {tags: [unit], constants: {cost: 6, attack: 5}}
  scout: {tags: [unit], constants: {cost: 2, attack: 2}}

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
              - may: [discard: drawn]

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
          Their pile: [move-card: {card: pile, to: my.hand}]
          The rest: [move-card: {card: shown except pile, to: my.hand}]
      - discard: shown where card in my.deck

  keepsake:
    play:
      - choose-card: {from: my.hand}
      - move-card: {to: my.reserve}
      - lasting:
          until: end-of-my-next-turn
          triggers:
            - {when: turn-starts, whose: mine, do: [move-card: {card: my.reserve, to: my.hand}]}

  slow-boat:
    play:
      - lasting:
          until: end-of-my-next-turn
          triggers:
            - {when: turn-starts, whose: mine, do: [draw: 2]}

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
    tags: [raid]
    play:
      - opponent:
          - choose-cards: {from: my.hand, count: count(my.hand) - 2}
          - discard

  inquest:
    tags: [raid]
    play:
      - reveal: their.hand
      - choose-card: {from: them, where: not money}
      - discard

  hex:
    tags: [raid]
    play:
      - draw: 2
      - move-card: {card: burden, to: their.discard}

  rebuild:
    play:
      - choose-card: {from: my.hand, as: old}
      - remove
      - choose-card: {from: supply, where: cost <= old.cost + 3}
      - move-card: {to: my.discard}

  # Stealing

  highwayman:
    tags: [raid]
    play:
      - reveal: {card: top 2 of their.deck, as: shown}
      - choose-card: {from: shown, where: money}
      - move-card: {to: my.discard}
      - discard: shown except it

  # Copying

  encore:
    play:
      - choose-card: {from: my.hand, where: not unit}
      - play-card: {to: my.discard}
      - use-ability

  eavesdropper:
    play:
      - for-each: random 2 of their.deck
        do:
          - copy: {to: my.hand}

  # Counting

  charge:
    play:
      - change: {their.life: -sum(attack of my.board)}

  bonfire:
    play:
      - choose-number: {from: 0, to: my.gold}
      - pay: {my.gold: number}
      - change: {their.life: -number}

  flurry:
    play:
      - may: [choose-card: my.hand, cast]
      - change: {their.life: -count(my.played)}

  # Changing a cost

  bargain:
    play:
      - lasting:
          until: end-of-turn
          bonus: {card: supply, to: cost, by: -2}
      - choose-card: {from: supply, where: cost <= 1}
      - move-card: {to: my.discard}

  # Turns

  hourglass:
    play: [extra-turn, remove: this]

  reverie:
    play: [draw: 3, skip-turn]

  # Reacting

  lookout:
    abilities:
      - name: Turn away
        while-in: hand
        once-a-turn: yes
        response: {when: card-gained, whose: mine}
        do: [remove: event.card]

  rampart:
    abilities:
      - name: Defend
        while-in: hand
        response: {before: card-played, where: raid}
        do: [cancel]

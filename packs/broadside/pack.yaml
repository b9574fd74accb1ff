# yaml-language-server: $schema=../../docs/pack.schema.json
format: 2
title: Broadside
about: A deck-building duel at sea. Every card can be played or sold, but never both.

values: [0, 9]
turn-limit: 60

collections:
  # Three crew, and the card that is being played.
  board: {limit: 4}

layout: {value-name: worth, show: [cost]}

goal:
  when: their.hull == 0
  # All that stands between me and sinking them: their hull, gold, crew and cards.
  distance: >-
    4 * their.hull + their.gold + sum(menace of their.board)
    + 2 * (sum(cost of their.deck) + sum(cost of their.hand) + sum(cost of their.discard))
  text: Sink the other ship by bringing its hull down to 0.

setup:
  - shuffle: my.deck
  - draw: 4
  # The price of the first shot.
  - if: my-turn
    then:
      - change-value: {card: my.hull, by: -4}

turn:
  - check-goal
  - play-two
  - sell-the-rest
  - choose-card: {from: supply, where: cost <= my.gold, optional: yes, ask: "Buy a card?"}
  - buy
  - check-goal
  - draw: {up-to: 4}

sequences:
  play-two:
    - repeat: 2
      do:
        - choose-card: {from: my.hand, where: not crew or count(my.board) < 3, ask: Choose a card to play}
        - play-card: {at: last}
        - discard: my.board where not crew
        - check-goal

  sell-the-rest:
    - if: exists(my.hand)
      then: [reveal: my.hand, sell: {wares: my.hand}]

  sell:
    takes: {wares: any}
    log: "{me} sells {wares} for {sum(wares)} gold"
    do:
      - change-value: {card: my.gold, by: sum(wares)}
      - discard: wares

  buy:
    takes: [ware]
    log: "{me} buys {ware} for {ware.cost} gold"
    do:
      - change-value: {card: my.gold, by: -ware.cost}
      - move-card: {card: ware, to: my.deck}

how-to-play:
  - >-
    Each ship starts with the same nine cards, and draws four. The ship that goes first has 26 hull,
    and the other 30, which is the most that a ship can have.
  - 1. Your crew go to work. They stay on your board from turn to turn, three at most.
  - 2. Play two cards from your hand. Crew join your board. Other cards are used there, and then discarded.
  - 3. Sell the rest. Discard each card left in your hand, and gain its worth in gold.
  - 4. You may buy one card from the supply for its cost in gold. It goes on top of your deck.
  - >-
    5. Draw four cards. When your deck is empty, your discard pile is shuffled into a new one.
    After 60 turns without a sinking, the game is a draw.

cards:
  hull: {counter: true, value: 30, values: [0, 30], text: Your ship sinks at 0.}
  gold: {counter: true, value: 0, values: [0, 99], text: Buys cards. It keeps from turn to turn.}

  round-shot:
    name: Cannon
    value: 1
    copies: 4
    play:
      - change-value: {card: their.hull, by: -2}

  timber:
    value: 1
    copies: 2
    play:
      - change-value: {card: my.hull, by: 2}

  rum:
    value: 2
    copies: 2
    play:
      - draw: 3

  deckhand:
    value: 1
    tags: [crew]
    constants: {menace: 12}
    triggers:
      - when: turn-starts
        whose: mine
        do:
          - change-value: {card: their.hull, by: -1}

  gunner:
    value: 1
    supply: 4
    tags: [crew]
    constants: {cost: 5, menace: 28}
    triggers:
      - when: turn-starts
        whose: mine
        do:
          - change-value: {card: their.hull, by: -2}

  carpenter:
    value: 2
    supply: 3
    tags: [crew]
    constants: {cost: 2, menace: 15}
    triggers:
      - when: turn-starts
        whose: mine
        do:
          - change-value: {card: my.hull, by: 1}

  purser:
    value: 2
    supply: 3
    tags: [crew]
    constants: {cost: 3, menace: 17}
    triggers:
      - when: turn-starts
        whose: mine
        do:
          - change-value: {card: my.gold, by: 2}

  grapeshot:
    value: 2
    supply: 4
    constants: {cost: 3}
    play:
      - change-value: {card: their.hull, by: -1}
      - choose-card: {from: their.board}
      - discard

  salvo:
    value: 2
    supply: 4
    constants: {cost: 6}
    play:
      - change-value: {card: their.hull, by: -(3 + count(my.board where crew))}
    text: Your opponent loses 3 hull, and 1 more for each of your crew.

  powder-keg:
    name: Keg
    value: 1
    supply: 3
    constants: {cost: 4}
    play:
      - change-value: {card: their.hull, by: -5}
      - remove: this

  boarders:
    value: 2
    supply: 3
    constants: {cost: 5}
    play:
      - change-value: {card: their.hull, by: -3}
      - let: {loot: "min(3, their.gold)"}
      - change-value: {card: their.gold, by: -loot}
      - change-value: {card: my.gold, by: loot}
    text: Your opponent loses 3 hull. Steal up to 3 of their gold.

  parrot:
    value: 1
    supply: 2
    constants: {cost: 3}
    play:
      - choose-card: {from: their.discard, where: not parrot and not crew}
      - use-ability: {as-this: true}
    text: Copy the ability of a card in your opponent's discard pile, but not of crew or a Parrot.

  chart:
    value: 1
    supply: 3
    constants: {cost: 3}
    play:
      - choose-card: {from: supply, where: cost <= 5}
      - move-card: {to: my.hand}
      - remove: this

  stowaway:
    value: 1
    supply: 3
    constants: {cost: 4}
    play:
      - change-value: {card: their.hull, by: -2}
      - create: {card: rats, to: their.deck}

  kraken:
    value: 2
    supply: 2
    constants: {cost: 9}
    play:
      - change-value: {card: their.hull, by: -3}
      - discard: any.board where crew

  rats:
    value: 0
    copies: 0
    constants: {cost: -2}
    play:
      - remove: this

# yaml-language-server: $schema=../../docs/pack.schema.json
title: Feast Day
about: The fair comes to the abbey, with thirteen new guests, rising dough and a goose.
extends: abbey

cards:
  # One of each of the abbey's own, to make room for the guests.
  novice: {copies: 1}
  gardener: {copies: 1}
  bellringer: {copies: 1}
  cellarer: {copies: 1}
  pilgrim: {copies: 1}
  almoner: {copies: 1}
  scribe: {copies: 1}
  prior: {copies: 1}
  abbot: {copies: 1}

  goose:
    value: 1
    play:
      - may:
          - choose-slot: their.board
          - move-card: {card: this, to: their.board, at: chosen-slot}
        ask: Let the Goose loose on your opponent's board?

  baker:
    value: 2
    play:
      - may:
          - create: {card: dough, to: my.board, at: chosen}
        ask: Set some Dough to rise?

  dough:
    value: 1
    copies: 0
    triggers:
      - when: turn-starts
        whose: mine
        do:
          - change-value: {card: this, by: 1}
      - when: card-discarded
        card: this
        do:
          - remove: this

  juggler:
    value: 3
    play:
      - choose-card: {from: my.board}
      - move-card: {to: my.board, at: chosen}
    text: Move one of your board's cards to any slot.

  minstrel:
    value: 3
    play:
      - choose-card: {from: any.board}
      - lasting:
          on: it
          until: end-of-my-next-turn
          bonus: {card: host, by: 2}

  fortune-teller:
    name: Seer
    value: 4
    play:
      - reveal: {card: top 3 of my.deck, to: me, as: seen}
      - choose-card: {from: seen}
      - move-card: {to: my.hand}
      - discard: seen except it

  cantor:
    value: 4
    bonus: {card: right-of(this), by: 1}

  mummer:
    value: 5
    play:
      - may:
          - choose-card: {from: their.board}
          - set-value: {card: this, to: it.value}

  pedlar:
    value: 5
    play:
      - reveal: {card: top 2 of my.deck, as: wares}
      - choose-card: {from: wares, by: opponent, ask: Choose the card that your opponent loses}
      - discard
      - may:
          - choose-card: {from: wares except it}
          - play-card
    text: Reveal your top two cards. Your opponent discards one, and you may play the other.

  cutpurse:
    value: 6
    play:
      - choose-card: {from: their.hand, as: loot, ask: Choose a card to take}
      - choose-card: {from: my.hand, ask: Choose a card to leave in its place}
      - swap: [loot, it]
    text: Look at your opponent's hand, and trade a card in it for one in yours.

  watchman:
    value: 6
    play:
      - lasting:
          until: start-of-my-next-turn
          triggers:
            - before: card-played
              whose: theirs
              do: [cancel]

  chandler:
    value: 7
    play:
      - create: {card: candle, to: my.hand}

  candle:
    value: 1
    copies: 0
    play:
      - remove: this
      - choose-card: {from: any.board}
      - change-value: {by: -1}
      - play-a-card

  friar:
    value: 8
    triggers:
      - when: card-moves
        from: my.board
        if: not my-turn
        while-in: hand
        do:
          - may:
              - play-card: this
            ask: Play the Friar from your hand?
    text: When a card leaves your board in your opponent's turn, you may play this from your hand.

  bishop:
    value: 9
    triggers:
      - when: card-played
        whose: mine
        do:
          - may:
              - change-value: {card: this, by: -1}
            ask: Give -1 to the Bishop?

title: Abbey
about: Race to lay five values in a row. Every card that you play bends the boards.

values: [1, 9]
turn-limit: 80

collections:
  board: {limit: 5}

goal:
  board-is: {run-of: 5}
  distance: {insert: 2, delete: 2, off-by-one: 1, replace: 3}
  text: "Lay a quint: five cards on your board whose values rise by one, such as 3 4 5 6 7."

setup:
  - shuffle: my.deck
  - refill-hand

turn: [make-room, play-a-card, check-goal, refill-hand]

sequences:
  make-room:
    - if: count(my.board) == 5
      then:
        - choose-card:
            from: my.board
            where: first or last
            ask: Make room by discarding your first or last card
        - discard

  play-a-card:
    - choose-card: {from: my.hand}
    - play-card

  refill-hand:
    - draw: {up-to: 3}

how-to-play:
  - Each player shuffles their own deck and draws three cards. Then the two take turns.
  - 1. Make room. If your board has five cards, discard its first or its last card.
  - 2. Play a card from your hand into any slot of your board, and use its ability.
  - >-
    3. Check. If you have a quint, you win. If you don't and your opponent does, they win.
    A quint counts only at this moment.
  - >-
    4. Draw until you hold three cards. When your deck is empty, your discard pile is shuffled
    into a new one.
  - >-
    An ability is compulsory unless it says "may". Values stay within 1 to 9, and a changed value
    lasts until the card leaves the boards. After 80 turns without a winner, the game is a draw.

cards:
  novice:
    value: 1
    copies: 2
    play:
      - may: [play-a-card]
        ask: Play another card?
    text: If your board has room, you may play another card.

  gardener:
    value: 2
    copies: 2
    play:
      - choose-option:
          +2 to one of yours:
            - choose-card: {from: my.board}
            - change-value: {by: 2}
          -1 to any card:
            - choose-card: {from: any.board}
            - change-value: {by: -1}

  bellringer:
    value: 3
    copies: 2
    play:
      - choose-card:
          from: any.board
          where: not last
          ask: Choose a card to swap with the one on its right
      - swap: [it, right-of(it)]
    text: Swap two adjacent cards on either board.

  cellarer:
    value: 4
    copies: 2
    play:
      - choose-card: {from: my.discard}
      - move-card: {to: my.hand}

  pilgrim:
    value: 5
    copies: 2

  almoner:
    value: 6
    copies: 2
    play:
      - opponent:
          - choose-card: {from: my.board}
          - discard
    text: Your opponent chooses a card on their board and discards it.

  scribe:
    value: 7
    copies: 2
    play:
      - choose-option:
          +1 to its neighbours:
            - change-value: {card: neighbours, by: 1}
          -1 to its neighbours:
            - change-value: {card: neighbours, by: -1}

  prior:
    value: 8
    copies: 2
    play:
      - choose-card: {from: any.board, where: first or last}
      - discard

  abbot:
    value: 9
    copies: 2
    play:
      - may:
          - choose-card: {from: my.board, as: mine, ask: Choose your card to trade away}
          - choose-card: {from: their.board, as: theirs, ask: Choose the card to take for it}
          - swap: [mine, theirs]
        ask: Trade one of your cards for one of theirs?

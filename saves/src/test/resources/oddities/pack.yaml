# Everything that makes a table hard to write down: markers, new cards, theft and secrets.
extends: abbey
turn-limit: 30

cards:
  alms: {counter: true}
  echo: {value: 5, copies: 0, name: "Écho, the <b>second</b>"}

  beggar:
    value: 1
    copies: 2
    play:
      - choose-number: {from: 0, to: 3}
      - change-value: {card: my.alms, by: number}

  cantor:
    value: 2
    copies: 2
    play:
      - create: {card: echo, to: their.deck, at: random}
      - choose-option:
          "2": [{draw: 1}]
          'Say "no": #1': [{reveal: {card: top 2 of my.deck, to: me}}]

  healer:
    value: 3
    copies: 2
    play:
      - choose-card: {from: any.board}
      - lasting:
          on: it
          until: end-of-my-next-turn
          bonus: {card: host, by: 1}

  thief:
    value: 4
    copies: 2
    play:
      - choose-card: {from: their.hand}
      - move-card: {to: my.hand}

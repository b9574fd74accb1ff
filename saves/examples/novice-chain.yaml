# Two Novices play three cards in one turn, and the last of them completes 1 2 3 4 5.
#   quint outcomes saves/examples/novice-chain.yaml
turn: 5
player1:
  board: [bellringer, cellarer]
  hand: [novice, novice, pilgrim]
player2:
  board: [scribe, prior]

# The Novice lets a second card be played, and the two of them complete 1 2 3 4 5.
#   quint outcomes saves/examples/novice-chain.yaml
turn: 7
player1:
  board: [gardener, bellringer, cellarer]
  hand: [novice, pilgrim, abbot]
player2:
  board: [scribe, prior]

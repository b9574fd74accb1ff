# Player 2 has a quint, so player 1 loses at the end of this turn unless it is broken.
# Only the Prior can do that.
#   quint outcomes saves/examples/block.yaml
turn: 13
player1:
  board: [gardener, bellringer]
  hand: [cellarer, pilgrim, prior]
player2:
  board: [bellringer, cellarer, pilgrim, almoner, scribe]

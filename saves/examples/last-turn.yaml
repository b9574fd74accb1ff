# The eightieth turn: no move wins, so whatever player 2 does, the game is a draw.
active: player2
turn: 80
player1:
  board: [novice, abbot]
player2:
  board: [scribe]
  hand: [pilgrim, cellarer, gardener]

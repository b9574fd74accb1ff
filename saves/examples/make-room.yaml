# A full board must give up its first or its last card before anything is played.
# One of the two leaves a win.
turn: 15
player1:
  board: [novice, gardener, bellringer, cellarer, abbot]
  hand: [pilgrim, scribe, prior]
player2:
  board: [almoner, scribe, prior]

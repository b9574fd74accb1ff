# No card in the hand is a 4, but the Gardener can raise itself to one.
#   quint play --load saves/examples/win-by-ability.yaml
turn: 11
player1:
  board: [bellringer, pilgrim, almoner, prior=7]
  hand: [gardener, abbot, abbot]
player2:
  board: [novice, scribe, scribe]

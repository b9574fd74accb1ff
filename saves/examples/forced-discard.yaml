# The Almoner makes player 2 choose a card to lose, in the middle of player 1's turn.
#   quint explain saves/examples/forced-discard.yaml
turn: 9
player1:
  board: [cellarer, pilgrim]
  hand: [almoner, novice, abbot]
player2:
  board: [gardener, bellringer, abbot, cellarer]
answers: [almoner, slot 3]

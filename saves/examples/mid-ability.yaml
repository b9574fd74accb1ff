# The answers stop halfway through the Abbot's trade: the Novice is on offer, and player 1 has yet
# to choose what to take for it.
#   quint show saves/examples/mid-ability.yaml
turn: 9
player1:
  board: [pilgrim, novice, scribe, prior]
  hand: [abbot, gardener, cellarer]
player2:
  board: [cellarer, pilgrim, almoner]
answers: [abbot, slot 5, yes, novice]

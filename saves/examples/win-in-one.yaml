# The Pilgrim fits the gap: 3 4 5 6 7.
#   quint explain saves/examples/win-in-one.yaml
player1:
  board: [bellringer, cellarer, almoner, scribe]
  hand: [novice, pilgrim, abbot]
player2:
  board: [gardener, prior]

# Copies are counted over the whole table. Player 2 holds all four Scribes here, so player 1's deck
# is filled up with other cards. "=6" is a changed value, and player 2's hand is drawn from the deck.
active: player2
turn: 20
seed: 3
player1:
  board: [bellringer, cellarer]
  hand: [novice, almoner, prior]
player2:
  board: [pilgrim, scribe=6, scribe, scribe=8]
  discard: [scribe]
  deck: [abbot, novice, gardener]   # top first

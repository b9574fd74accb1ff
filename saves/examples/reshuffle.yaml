# All 18 of player 1's cards are named and none is in the deck, so the draw that ends this turn
# shuffles the discard pile. Change the seed for another order; undoing never gives one.
turn: 31
seed: 7
player1:
  board: [cellarer, almoner]
  hand: [pilgrim, scribe, abbot]
  discard: [novice, novice, gardener, gardener, bellringer, bellringer, cellarer,
            pilgrim, almoner, scribe, prior, prior, abbot]
player2:
  board: [gardener, bellringer]

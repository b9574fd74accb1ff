# The ladder of puzzles. A pack that extends this one inherits it; docs/puzzles.md has the keys.
tiers:
  - name: Values
    lesson: Some cards change values. Choose the right slot, then bend a number to fit.
    adds: change
    turns: 1
    their-board: [0, 1, 2]

  - name: Order
    lesson: The right cards in the wrong order can still win, if you swap them.
    adds: reorder
    turns: [1, 2, 2]
    their-board: [0, 1, 2, 3]

  - name: Room
    lesson: A full board must lose its first or last card. Plan what to throw away.
    adds: discard
    turns: 2
    greedy-fails: yes
    their-board: [0, 1, 2, 3]

  - name: Trades
    lesson: The card that you need may be on your opponent's board.
    adds: trade
    turns: 2
    greedy-fails: yes
    their-board: [2, 3, 4]

  - name: Chains
    lesson: Play two cards in one turn, or fetch one back from your discard pile.
    adds: [chain, recall]
    turns: [3, 3, 3, 4]
    greedy-fails: yes
    their-board: [0, 1, 2]
    discard-pile: [0, 1, 2]

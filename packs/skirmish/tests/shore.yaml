# The cards of no faction.

- name: Starfish heals as my turn ends
  given:
    player1: {board: [starfish wounds=3]}
  answers: [End turn]
  expect:
    player1: {board: [starfish wounds=1]}

- name: Otter brings a Pebble to throw
  given:
    player1: {pearls: 9, hand: [otter]}
    player2: {board: [heron]}
  answers: [otter, pebble, heron, End turn]
  expect:
    player2: {board: [heron wounds=2]}

- name: Castle is washed away when the tide comes in
  given:
    player1: {pearls: 4, hand: [hermit]}
    player2: {board: [castle]}
  answers: [Turn the tide, End turn]
  expect:
    player2: {board: [], discard: [castle]}

- name: Bottle draws two cards
  given:
    player1: {pearls: 4, hand: [bottle]}
  answers: [bottle, End turn]
  expect:
    player1: {hand: {size: 3}}

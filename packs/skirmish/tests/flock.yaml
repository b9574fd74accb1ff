# The cards of the Flock.

- name: Egg hatches when the tide goes out
  given:
    table: {tide: high}
    player1: {pearls: 4, board: [egg], hand: [hermit]}
  answers: [Turn the tide, End turn]
  expect:
    player1: {board: [gull]}

- name: Egg doesn't hatch when the tide comes in
  given:
    player1: {pearls: 4, board: [egg], hand: [hermit]}
  answers: [Turn the tide, End turn]
  expect:
    player1: {board: [egg]}

- name: Gull steals a pearl when it attacks
  given:
    player1: {board: [gull]}
    player2: {pearls: 2, hand: []}
  answers: [gull, End turn]
  expect:
    player1: {pearls: 3}
    player2: {pearls: 1, life: 22}

- name: Gull can't steal from an empty purse
  given:
    player1: {board: [gull]}
  answers: [gull, End turn]
  expect:
    player1: {pearls: 2}

- name: Puffin draws a card
  given:
    player1: {pearls: 4, hand: [puffin], deck: [clam, lobster]}
  answers: [puffin, End turn]
  expect:
    player1: {hand: [clam, lobster]}

- name: Pelican sends a cheap creature back
  given:
    player1: {pearls: 9, hand: [pelican]}
    player2: {board: [osprey, heron], hand: []}
  answers: [pelican, End turn]
  expect:
    player2: {board: [osprey], hand: [heron]}

- name: Plunge can hit a player past a sentry
  given:
    player1: {pearls: 4, hand: [plunge]}
    player2: {board: [turtle]}
  answers: [plunge, player2, End turn]
  expect:
    player2: {life: 22}

- name: Squall wounds and exhausts every enemy
  given:
    player1: {pearls: 4, hand: [squall], board: [otter]}
    player2: {board: [urchin, fishbones]}
  answers: [squall, End turn]
  expect:
    player1: {board: [otter wounds=0 exhausted=no]}
    player2: {board: [exhausted urchin wounds=1]}

- name: Scatter foils an attack
  given:
    player1: {board: [otter]}
    player2: {pearls: 1, hand: [scatter]}
  answers: [otter, scatter, End turn]
  expect:
    player1: {board: [exhausted otter]}
    player2: {life: 25, pearls: 0, discard: [scatter], hand: {size: 1}}

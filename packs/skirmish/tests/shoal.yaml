# The cards of the Shoal.

- name: Seahorse tends a creature
  given:
    player1: {board: [seahorse, otter wounds=3]}
  answers: [Tend, otter, End turn]
  expect:
    player1: {board: [exhausted seahorse, otter wounds=1]}

- name: Seahorse tends its player, up to the starting life
  given:
    player1: {life: 24, board: [seahorse]}
  answers: [Tend, player1, End turn]
  expect:
    player1: {life: 25}

- name: Octopus takes a cheap creature, which can't attack yet
  given:
    player1: {pearls: 9, hand: [octopus]}
    player2: {board: [gull, heron]}
  answers: [octopus]
  expect:
    prompt: {answers: {lacks: [gull]}}
    player1: {board: [octopus, gull owner=player2]}
    player2: {board: [heron]}

- name: A taken creature goes to its owner's discard pile
  given:
    player1: {board: [tern owner=player2]}
    player2: {board: [turtle]}
  answers: [tern, turtle, End turn]
  expect:
    player1: {discard: []}
    player2: {discard: [tern]}

- name: Whale brings the tide in
  given:
    player1: {pearls: 9, hand: [whale]}
  answers: [whale, End turn]
  expect:
    table: {tide: high}

- name: Whale leaves a high tide alone
  given:
    table: {tide: high}
    player1: {pearls: 9, hand: [whale]}
  answers: [whale, End turn]
  expect:
    table: {tide: high}

- name: Ink cancels a creature, which stays paid for
  given:
    player1: {pearls: 5, hand: [lobster], deck: [clam]}
    player2: {pearls: 3, hand: [ink]}
  answers: [lobster, ink, End turn]
  expect:
    player1: {board: [], discard: [lobster], pearls: 2}

- name: Ink can be answered with Ink
  given:
    player1: {pearls: 9, hand: [plunge, ink]}
    player2: {pearls: 3, hand: [ink]}
  answers: [plunge, ink, ink, End turn]
  expect:
    player2: {life: 22}

- name: Moon turns the tide and draws
  given:
    player1: {pearls: 4, hand: [moon], deck: [clam, lobster]}
  answers: [moon, End turn]
  expect:
    table: {tide: high}
    player1: {hand: [clam, lobster]}

- name: Breaker is a ripple at low tide
  given:
    player1: {pearls: 9, hand: [breaker]}
    player2: {board: [heron, otter]}
  answers: [breaker, End turn]
  expect:
    player2: {board: [heron wounds=1, otter wounds=1]}

- name: Breaker is a wall of water at high tide
  given:
    table: {tide: high}
    player1: {pearls: 9, hand: [breaker]}
    player2: {board: [heron, gull]}
  answers: [breaker, End turn]
  expect:
    player2: {board: [heron wounds=3]}

- name: Eddy exiles a card
  given:
    player1: {pearls: 9, hand: [eddy]}
    player2: {board: [osprey, opener on osprey]}
  answers: [eddy, osprey, End turn]
  expect:
    player2: {board: [opener on nothing], exile: [osprey], discard: []}

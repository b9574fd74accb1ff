# The cards of the Wreck.

- name: Fishbones washes back when the tide comes in
  given:
    player1: {pearls: 4, hand: [hermit], discard: [fishbones]}
  answers: [Turn the tide, End turn]
  expect:
    player1: {hand: {has: [fishbones]}, discard: []}

- name: Diver raises a cheap creature of the opponent's
  given:
    player1: {pearls: 9, hand: [diver]}
    player2: {discard: [osprey, heron, plunge]}
  answers: [diver, End turn]
  expect:
    player1: {board: [diver, heron owner=player2]}

- name: Bell raises one of mine
  given:
    player1: {pearls: 9, hand: [bell], discard: [lobster, otter]}
  answers: [bell, End turn]
  expect:
    player1: {board: [otter], discard: [lobster, bell]}

- name: Captain makes each enemy's death hurt
  given:
    player1: {board: [captain]}
    player2: {board: [tern]}
  answers: [captain, tern, End turn]
  expect:
    player2: {life: 23}

- name: Bilge poisons every enemy, and draws a card
  given:
    player1: {pearls: 4, hand: [bilge], board: [otter], deck: [clam]}
    player2: {board: [heron poison=1, gull]}
  answers: [bilge, End turn]
  expect:
    player1: {board: [otter poison=0], hand: {has: [clam]}}
    player2: {board: [heron poison=2, gull poison=1]}

- name: A trap is set face down
  given:
    player1: {pearls: 4, hand: [net]}
  answers: [net, End turn]
  expect:
    player1: {traps: [net face-down], pearls: 4}

- name: Mine goes off when the tide turns
  given:
    player1: {pearls: 4, board: [otter, tern], hand: [hermit]}
    player2: {board: [heron], traps: [mine face-down]}
  answers: [Turn the tide, End turn]
  expect:
    player1: {board: [otter wounds=2]}
    player2: {board: [heron wounds=0], traps: [], discard: [mine]}

- name: Net sends the first attacker home
  given:
    player1: {board: [otter]}
    player2: {traps: [net face-down]}
  answers: [otter, End turn]
  expect:
    player1: {board: [], hand: {has: [otter]}}
    player2: {life: 25, discard: [net]}

- name: Creel lets a cheap creature by, and catches a dear one
  given:
    player1: {pearls: 10, hand: [tern, heron]}
    player2: {traps: [creel face-down]}
  answers: [tern, heron, End turn]
  expect:
    player1: {board: [tern], discard: [heron]}
    player2: {discard: [creel]}

- name: Angler draws a card when a trap of mine goes off
  given:
    player1: {board: [otter]}
    player2: {board: [angler], traps: [net face-down], hand: []}
  answers: [otter, player2, End turn]
  expect:
    player2: {hand: {size: 1}}

# Each keyword, on a card that has it.

- name: Waders are stronger at low tide
  given:
    player1: {board: [sandpiper, heron, fiddler, sprat, seal]}
  answers: [End turn]
  expect:
    player1: {board: [sandpiper attack=3, heron attack=5, fiddler attack=4, sprat attack=1, seal attack=3]}

- name: Swimmers are stronger at high tide
  given:
    table: {tide: high}
    player1: {board: [sandpiper, sprat, seal, shark]}
  answers: [End turn]
  expect:
    player1: {board: [sandpiper attack=1, sprat attack=3, seal attack=5, shark attack=6]}

- name: Waders strike with the tide's help
  given:
    player1: {board: [sandpiper, fiddler]}
  answers: [sandpiper, fiddler, End turn]
  expect:
    player2: {life: 18}

- name: Swimmers strike with the tide's help, and a Shark does so at once
  given:
    table: {tide: high}
    player1: {pearls: 9, board: [seal], hand: [shark]}
  answers: [shark, seal, shark, End turn]
  expect:
    player2: {life: 14}

- name: Sentries must be attacked first
  given:
    player1: {board: [otter]}
    player2: {board: [heron, limpet, turtle]}
  answers: [otter]
  expect:
    prompt: {answers: [limpet, turtle]}

- name: An exhausted sentry stops nobody
  given:
    player1: {board: [otter]}
    player2: {board: [exhausted turtle]}
  answers: [otter]
  expect:
    prompt: {answers: [turtle, player2]}

- name: A winged creature can attack past sentries
  given:
    player1: {board: [gull]}
    player2: {board: [heron, turtle]}
  answers: [gull]
  expect:
    prompt: {answers: [heron, turtle, player2]}

- name: A darting creature attacks as it arrives
  given:
    player1: {pearls: 9, hand: [osprey]}
  answers: [osprey, osprey, End turn]
  expect:
    player2: {life: 20}

- name: A Limpet outlasts a blow that is as big as its health
  given:
    player1: {board: [hermit], hand: [], deck: [clam]}
    player2: {board: [limpet]}
  answers: [hermit, End turn]
  expect:
    player2: {board: [limpet wounds=1]}

- name: A shell lowers each blow
  given:
    player1: {board: [otter, sprat]}
    player2: {board: [exhausted lobster]}
  answers: [otter, lobster, sprat, lobster, End turn]
  expect:
    player2: {board: [lobster wounds=2]}

- name: A slippery creature escapes the first damage only
  given:
    player1: {board: [otter, sprat]}
    player2: {board: [exhausted eel]}
  answers: [otter, eel, sprat, eel, End turn]
  expect:
    player2: {board: [eel wounds=1 slippery=no]}

- name: Venom poisons what it damages, in attack or in defence
  given:
    player1: {board: [stingray, whale]}
    player2: {board: [exhausted heron, jelly]}
  answers: [stingray, heron, whale, jelly, End turn]
  expect:
    player1: {board: [stingray, whale poison=2 wounds=4]}
    player2: {board: [heron poison=2]}

- name: Venom needs a blow that lands
  given:
    player1: {board: [jelly]}
    player2: {board: [exhausted eel]}
  answers: [jelly, eel, End turn]
  expect:
    player2: {board: [eel poison=0]}

- name: Spines hurt an attacker even while they are exhausted
  given:
    player1: {board: [otter]}
    player2: {board: [exhausted urchin]}
  answers: [otter, urchin, End turn]
  expect:
    player1: {board: [otter wounds=1]}

- name: Gear can be handed over for a pearl
  given:
    player1: {pearls: 1, board: [otter, heron, opener on otter]}
  answers: [Hand over, End turn]
  expect:
    player1: {pearls: 2, board: [otter attack=3, heron, opener on heron]}

- name: Gear stays when its bearer dies
  given:
    player1: {board: [tern, opener on tern]}
    player2: {board: [turtle]}
  answers: [tern, turtle, End turn]
  expect:
    player1: {board: [opener on nothing]}

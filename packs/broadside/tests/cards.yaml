- name: Cannon takes 2 hull
  given:
    player1: {hand: [round-shot]}
  expect:
    player2: {markers: {has: [hull=28]}}

- name: Timber mends a hull, but not past its first strength
  given:
    player1: {board: [hull=29], hand: [timber]}
  expect:
    player1: {markers: {has: [hull=30]}}

- name: Rum draws three cards to play or sell
  given:
    player1: {hand: [rum], deck: [round-shot, timber, deckhand]}
  expect:
    prompt: {answers: [round-shot, timber, deckhand]}

- name: Deckhand joins the crew, and fires only from the next turn
  given:
    player1: {hand: [deckhand]}
  expect:
    player1: {board: [deckhand]}
    player2: {markers: {has: [hull=30]}}

- name: Deckhand and Gunner fire in their own turn only
  given:
    player1: {board: [deckhand, gunner], hand: []}
    player2: {board: [gunner]}
  expect:
    player1: {markers: {has: [hull=30]}}
    player2: {markers: {has: [hull=27]}}

- name: Carpenter mends 1 hull a turn
  given:
    player1: {board: [carpenter, hull=10], hand: []}
  expect:
    player1: {markers: {has: [hull=11]}}

- name: Purser earns 2 gold a turn
  given:
    player1: {board: [purser], hand: []}
  answers: [done]
  expect:
    player1: {markers: {has: [gold=2]}}

- name: Grapeshot sends one of the crew below
  given:
    player1: {hand: [grapeshot]}
    player2: {board: [deckhand, gunner]}
  answers: [gunner]
  expect:
    player2: {board: [deckhand], discard: [gunner], markers: {has: [hull=29]}}

- name: Salvo grows with the crew
  given:
    player1: {board: [carpenter, carpenter], hand: [salvo]}
  expect:
    player2: {markers: {has: [hull=25]}}

- name: Keg goes off once
  given:
    player1: {hand: [powder-keg]}
  expect:
    player1: {discard: []}
    player2: {markers: {has: [hull=25]}}

- name: Boarders steal no more gold than there is
  given:
    player1: {hand: [boarders]}
    player2: {board: [gold=1]}
  expect:
    player1: {markers: {has: [gold=1]}}
    player2: {markers: [hull=27, gold=0]}

- name: Boarders steal 3 gold at most
  given:
    player1: {hand: [boarders]}
    player2: {board: [gold=8]}
  answers: [done]
  expect:
    player1: {markers: {has: [gold=3]}}
    player2: {markers: {has: [gold=5]}}

- name: Parrot repeats a card from the opponent's discard pile
  given:
    player1: {hand: [parrot]}
    player2: {discard: [salvo, timber, gunner, parrot]}
  answers: [salvo]
  expect:
    player2: {markers: {has: [hull=27]}, discard: {has: [salvo]}}

- name: Parrot that copies Rats takes itself out of the game
  given:
    player1: {hand: [parrot]}
    player2: {discard: [rats]}
  expect:
    player1: {discard: []}
    player2: {discard: [rats]}

- name: Chart finds a card that can be played at once
  given:
    player1: {hand: [chart]}
  answers: [gunner]
  expect:
    player1: {board: [gunner], discard: []}

- name: Stowaway leaves Rats for the opponent's next draw
  given:
    player1: {hand: [stowaway]}
  expect:
    player2: {deck: {starts: [rats]}, markers: {has: [hull=28]}}

- name: Rats go for good when a play is spent on them
  given:
    player1: {hand: [rats]}
  expect:
    player1: {discard: [], hand: {lacks: [rats]}}

- name: Kraken sweeps both decks
  given:
    player1: {board: [carpenter], hand: [kraken]}
    player2: {board: [deckhand, gunner]}
  expect:
    player1: {board: []}
    player2: {board: [], discard: [deckhand, gunner], markers: {has: [hull=27]}}

- name: Rum is not shuffled into the deck that it draws from
  given:
    whole: true
    player1: {board: [hull, gold], hand: [rum], deck: [timber], discard: [round-shot]}
    player2: {board: [hull, gold]}
  expect:
    player1: {board: [], discard: [rum]}
    prompt: {answers: [timber, round-shot]}

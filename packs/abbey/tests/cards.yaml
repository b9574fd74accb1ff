# One or more scenarios for each card. A prompt with a single answer answers itself, so a hand of
# one card needs no answer to play it.

- name: Novice plays another card, whose ability resolves
  given:
    player1: {hand: [novice, prior, pilgrim]}
    player2: {board: [abbot]}
  answers: [novice, yes, prior, slot 2, abbot]
  expect:
    player1: {board: [novice, prior], hand: {has: [pilgrim], size: 3}}
    player2: {board: [], discard: [abbot]}

- name: Novice may decline
  given:
    player1: {hand: [novice, prior]}
  answers: [novice, no]
  expect:
    player1: {board: [novice]}

- name: Novice asks nothing when it fills the board
  given:
    player1: {board: [abbot, abbot, prior, prior], hand: [novice, pilgrim]}
  answers: [novice, slot 1]
  expect:
    player1: {board: [novice, abbot, abbot, prior, prior]}

- name: Gardener adds 2 to a card on its own board only
  given:
    player1: {board: [pilgrim], hand: [gardener]}
    player2: {board: [scribe]}
  answers: [slot 2, +2]
  expect:
    prompt: {card: gardener, answers: [pilgrim, gardener]}

- name: Gardener can raise itself
  given:
    player1: {board: [pilgrim], hand: [gardener]}
  answers: [slot 1, +2, gardener]
  expect:
    player1: {board: [gardener=4, pilgrim]}

- name: Gardener takes 1 from an opponent's card
  given:
    player1: {hand: [gardener]}
    player2: {board: [scribe]}
  answers: [-1, scribe]
  expect:
    player2: {board: [scribe=6]}

- name: Gardener stops at 9
  given:
    player1: {board: [prior], hand: [gardener]}
  answers: [slot 1, +2, prior]
  expect:
    player1: {board: [gardener, prior=9]}

- name: Bellringer swaps two adjacent cards on the other board
  given:
    player1: {hand: [bellringer]}
    player2: {board: [novice, pilgrim=6, abbot]}
  answers: [pilgrim]
  expect:
    player2: {board: [novice, abbot, pilgrim=6]}

- name: Bellringer must move itself when there is no other pair
  given:
    player1: {board: [pilgrim], hand: [bellringer]}
  answers: [slot 1]
  expect:
    player1: {board: [pilgrim, bellringer]}

- name: Cellarer takes a card back from the discard pile
  given:
    player1: {hand: [cellarer], discard: [abbot, scribe], deck: [novice, prior]}
  answers: [scribe]
  expect:
    player1: {hand: [scribe, novice, prior], discard: [abbot]}

- name: Cellarer does nothing with an empty pile
  given:
    player1: {hand: [cellarer]}
    player2: {discard: [abbot]}
  expect:
    player1: {board: [cellarer], hand: {size: 3}}
    player2: {discard: [abbot]}

- name: Pilgrim only takes its slot
  given:
    player1: {board: [cellarer, almoner], hand: [pilgrim]}
  answers: [slot 2]
  expect:
    player1: {board: [cellarer, pilgrim, almoner]}

- name: Almoner asks the opponent
  given:
    player1: {hand: [almoner]}
    player2: {board: [scribe, prior]}
  expect:
    prompt: {player: player2, card: almoner, answers: [scribe, prior]}

- name: Almoner's victim goes back to its printed value
  given:
    player1: {hand: [almoner]}
    player2: {board: [scribe=5, prior]}
  answers: [scribe]
  expect:
    player2: {board: [prior], discard: [scribe]}

- name: Scribe raises its neighbours and nothing else
  given:
    player1: {board: [novice, pilgrim, abbot], hand: [scribe]}
  answers: [slot 3, +1]
  expect:
    player1: {board: [novice, pilgrim=6, scribe, abbot]}

- name: Scribe lowers its neighbours, but not below 1
  given:
    player1: {board: [novice, abbot], hand: [scribe]}
  answers: [slot 2, -1]
  expect:
    player1: {board: [novice, scribe, abbot=8]}

- name: Prior can reach the ends of both boards
  given:
    player1: {board: [novice, gardener], hand: [prior]}
    player2: {board: [cellarer, pilgrim, almoner]}
  answers: [slot 3]
  expect:
    prompt: {answers: [novice, prior, cellarer, almoner]}

- name: Prior discards to the pile of the board's owner
  given:
    player1: {hand: [prior]}
    player2: {board: [cellarer, almoner]}
  answers: [almoner]
  expect:
    player1: {board: [prior], discard: []}
    player2: {board: [cellarer], discard: [almoner]}

- name: Prior must discard itself when it is alone
  given:
    player1: {hand: [prior]}
  expect:
    player1: {board: [], discard: [prior]}

- name: Abbot trades, and each card keeps its value and takes the other's slot
  given:
    player1: {board: [novice=3], hand: [abbot]}
    player2: {board: [scribe, pilgrim=6]}
  answers: [slot 2, yes, novice, pilgrim]
  expect:
    player1: {board: [pilgrim=6, abbot]}
    player2: {board: [scribe, novice=3]}

- name: Abbot may decline
  given:
    player1: {hand: [abbot]}
    player2: {board: [scribe]}
  answers: [no]
  expect:
    player1: {board: [abbot]}
    player2: {board: [scribe]}

- name: Abbot asks nothing when the other board is empty
  given:
    player1: {hand: [abbot]}
  expect:
    player1: {board: [abbot]}

# The steps of a turn, and how a game ends.

- name: A full board loses its first or its last card
  given:
    player1: {board: [novice, gardener, scribe, prior, abbot]}
  expect:
    prompt: {player: player1, answers: [novice, abbot]}

- name: Making room comes before playing
  given:
    player1: {board: [novice=2, gardener, scribe, prior, abbot], hand: [pilgrim]}
  answers: [novice, slot 5]
  expect:
    player1: {board: [gardener, scribe, prior, abbot, pilgrim], discard: [novice]}

- name: With an empty hand a player only draws
  given:
    player1: {hand: [], deck: [novice, gardener, scribe]}
  expect:
    player1: {board: [], hand: [novice, gardener, scribe]}
    active: player2

- name: A quint wins, changed values included
  given:
    player1: {board: [bellringer, gardener=4, almoner, scribe], hand: [pilgrim]}
  answers: [slot 3]
  expect: {winner: player1}

- name: Five values in a row that fall are no quint
  given:
    player1: {board: [scribe, almoner, cellarer, bellringer], hand: [pilgrim]}
  answers: [slot 3]
  expect: {winner: none}

- name: Giving the opponent a quint loses
  given:
    player1: {hand: [gardener]}
    player2: {board: [bellringer, cellarer, pilgrim, almoner, prior]}
  answers: [-1, prior]
  expect: {winner: player2}

- name: When both have a quint, the player whose turn it is wins
  given:
    player1: {board: [bellringer, cellarer, almoner, scribe], hand: [pilgrim]}
    player2: {board: [novice, gardener, bellringer, cellarer, pilgrim]}
  answers: [slot 3]
  expect: {winner: player1}

- name: A quint that its own ability breaks does not count
  given:
    player1: {board: [cellarer, pilgrim, almoner, scribe], hand: [prior]}
  answers: [slot 5, cellarer]
  expect: {winner: none}

- name: An empty deck is made again from the discard pile
  given:
    whole: true
    player1: {hand: [pilgrim], deck: [abbot], discard: [scribe, scribe, scribe]}
  expect:
    player1: {hand: [abbot, scribe, scribe], deck: [scribe], discard: []}

- name: The eightieth turn ends in a draw
  given:
    turn: 80
    active: player2
    player2: {hand: [pilgrim]}
  expect: {winner: draw}

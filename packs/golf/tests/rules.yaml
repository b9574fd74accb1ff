- name: Only the last card of a column can be played, one higher or lower
  given:
    table:
      column-1: [six-of-clubs, four-of-hearts]
      column-2: [six-of-spades]
      column-3: [four-of-clubs, nine-of-hearts]
      discard: [five-of-clubs]
  expect:
    prompt: {answers: [four-of-hearts, six-of-spades, Turn a card]}

- name: An ace doesn't go on a king
  given:
    table: {column-1: [ace-of-clubs], column-2: [queen-of-hearts], discard: [king-of-clubs]}
  expect:
    prompt: {answers: [queen-of-hearts, Turn a card]}

- name: With the option to wrap, it does
  given:
    options: {wrap: yes}
    table: {column-1: [ace-of-clubs], column-2: [queen-of-hearts], discard: [king-of-clubs]}
  expect:
    prompt: {answers: [ace-of-clubs, queen-of-hearts, Turn a card]}

- name: Clearing the columns wins
  given:
    table: {column-4: [seven-of-clubs, six-of-hearts], discard: [five-of-clubs]}
  answers: [six-of-hearts, seven-of-clubs]
  expect:
    winner: player1
    scores: [0]

- name: With no stock and no play, the cards that are left are the score
  given:
    whole: true
    table: {column-1: [two-of-clubs, nine-of-hearts], deck: [queen-of-spades], discard: [five-of-clubs]}
  expect:
    scores: [2]

- name: A card must match the suit or the rank, or be an eight
  given:
    table: {discard: [five-of-clubs]}
    player1: {hand: [five-of-hearts, king-of-clubs, eight-of-spades, two-of-diamonds]}
  expect:
    prompt: {answers: [five-of-hearts, king-of-clubs, eight-of-spades, Draw]}

- name: After an eight, the named suit must follow
  given:
    table: {discard: [five-of-clubs]}
    player1: {hand: [eight-of-spades, two-of-diamonds]}
    player2: {hand: [two-of-spades, two-of-hearts, eight-of-clubs]}
  answers: [eight-of-spades, Hearts]
  expect:
    table: {named: hearts}
    prompt: {player: player2, answers: [two-of-hearts, eight-of-clubs, Draw]}

- name: After five draws you may pass instead
  given:
    table: {discard: [five-of-clubs], deck: [two-of-hearts, three-of-hearts, four-of-hearts, six-of-hearts, seven-of-hearts]}
    player1: {hand: [king-of-clubs]}
    player2: {hand: [two-of-spades]}
  answers: [Draw, Draw, Draw, Draw, Draw]
  expect:
    prompt: {player: player1, answers: [king-of-clubs, Pass]}

- name: An empty hand ends the game, and the others count what they hold
  given:
    table: {discard: [five-of-clubs]}
    player1: {hand: [eight-of-clubs]}
    player2: {hand: [eight-of-hearts, ace-of-spades]}
    player3: {hand: [king-of-hearts, seven-of-spades]}
  answers: [eight-of-clubs]
  expect:
    scores: [0, 51, 17]
    ranks: [1, 3, 2]

- name: With no stock, the game ends when all have passed, and can be tied
  given:
    whole: true
    table: {discard: [five-of-clubs]}
    player1: {hand: [king-of-hearts]}
    player2: {hand: [ten-of-spades]}
    player3: {hand: [king-of-spades, two-of-hearts]}
  expect:
    ranks: [1, 1, 3]
    winner: [player1, player2]

- name: If both refuse the upcard, the first player must draw from the stock
  given: {}
  answers: [Pass, Pass]
  expect:
    player1: {hand: {size: 11}}
    prompt: {player: player1, question: Discard}

- name: The card that you take can't go straight back
  given:
    table: {phase: play, discard: [king-of-clubs]}
    player1: {hand: [queen-of-hearts, jack-of-spades, nine-of-diamonds]}
  answers: [king-of-clubs]
  expect:
    prompt: {answers: [queen-of-hearts, jack-of-spades, nine-of-diamonds]}

- name: A knock lays out the melds, and the opponent lays off
  given:
    options: {target: 1}
    table: {phase: play, discard: [four-of-clubs]}
    player1:
      hand: [five-of-clubs, six-of-clubs, nine-of-clubs, nine-of-hearts, nine-of-spades, jack-of-diamonds,
             queen-of-diamonds, king-of-diamonds, three-of-hearts, king-of-spades]
    player2:
      hand: [seven-of-clubs, eight-of-clubs, two-of-spades, three-of-spades, four-of-spades, ten-of-hearts,
             jack-of-hearts, queen-of-hearts, six-of-hearts, five-of-diamonds]
  answers: [four-of-clubs, Knock, king-of-spades, seven-of-clubs, eight-of-clubs]
  expect:
    table: {meld-1: {size: 5}}
    scores: [8, 0]

- name: Gin scores 25 more, and nothing is laid off
  given:
    options: {target: 1}
    table: {phase: play, discard: [four-of-clubs]}
    player1:
      hand: [five-of-clubs, six-of-clubs, nine-of-clubs, nine-of-hearts, nine-of-spades, jack-of-diamonds,
             queen-of-diamonds, king-of-diamonds, three-of-clubs, king-of-spades]
    player2: {hand: [seven-of-clubs, ace-of-spades]}
  answers: [four-of-clubs, Knock, king-of-spades]
  expect:
    says: Player 1 has gin
    scores: [33, 0]

- name: Equal deadwood undercuts the knocker
  given:
    options: {target: 1}
    table: {phase: play, discard: [four-of-clubs]}
    player1: {hand: [five-of-clubs, six-of-clubs, nine-of-hearts, king-of-spades]}
    player2: {hand: [nine-of-diamonds]}
  answers: [four-of-clubs, Knock, king-of-spades]
  expect:
    scores: [0, 25]

- name: With two cards left in the stock, the hand is dealt again
  given:
    whole: true
    table: {phase: play, deck: [two-of-clubs, three-of-hearts, four-of-spades], discard: [ace-of-hearts]}
    player1: {hand: [king-of-spades, queen-of-hearts]}
    player2: {hand: [nine-of-diamonds]}
  answers: [Draw, king-of-spades]
  expect:
    says: nobody scores
    table: {phase: upcard, round: 2, dealer: player2}

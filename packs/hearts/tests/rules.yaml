- name: Nobody sees a passed card until all have chosen
  given:
    player1: {hand: [two-of-clubs, ace-of-spades, king-of-spades, queen-of-spades]}
    player2: {hand: [three-of-clubs, ace-of-hearts, king-of-hearts, queen-of-hearts]}
  answers: [ace-of-spades, king-of-spades, queen-of-spades]
  expect:
    player2: {hand: {size: 4}}
    prompt: {player: player2, question: Pass three cards to Player 3}

- name: The third deal passes across
  given:
    table: {round: 3}
  expect:
    prompt: {player: player1, question: to Player 3}

- name: You must follow suit
  given:
    active: player2
    table: {phase: tricks, trick: [five-of-diamonds]}
    player2: {hand: [two-of-diamonds, ace-of-diamonds, ace-of-clubs, two-of-hearts]}
  expect:
    prompt: {answers: [two-of-diamonds, ace-of-diamonds]}

- name: No points may be thrown on the first trick
  given:
    active: player2
    table: {phase: tricks, trick: [two-of-clubs]}
    player2: {hand: [queen-of-spades, two-of-hearts, ace-of-spades, two-of-diamonds]}
  expect:
    prompt: {answers: [ace-of-spades, two-of-diamonds]}

- name: Hearts can't be led until they are broken
  given:
    table: {phase: tricks}
    player1: {hand: [two-of-hearts, queen-of-spades, five-of-clubs], taken: [two-of-clubs]}
  expect:
    prompt: {answers: [queen-of-spades, five-of-clubs]}

- name: The highest card of the suit that was led takes the trick, and leads
  given:
    active: player4
    table: {phase: tricks, trick: [five-of-clubs, king-of-clubs, ace-of-spades]}
    player4: {hand: [six-of-clubs, seven-of-clubs]}
  answers: [six-of-clubs]
  expect:
    player2: {taken: {size: 4}}
    active: player2

- name: Shooting the moon gives 26 to each of the others
  given:
    options: {target: 26}
    active: player4
    table: {phase: tricks, broken: yes, trick: [ace-of-hearts, king-of-hearts, queen-of-hearts]}
    player1:
      hand: []
      taken: [queen-of-spades, two-of-hearts, three-of-hearts, four-of-hearts, five-of-hearts, six-of-hearts,
              seven-of-hearts, eight-of-hearts, nine-of-hearts, ten-of-hearts]
    player2: {hand: []}
    player3: {hand: []}
    player4: {hand: [jack-of-hearts]}
  expect:
    says: Player 1 shoots the moon
    scores: [0, 26, 26, 26]
    winner: player1

- name: The fourth deal has no passing
  given:
    active: player4
    table: {phase: tricks, round: 3, trick: [five-of-clubs, king-of-clubs, ace-of-hearts]}
    player1: {hand: []}
    player2: {hand: []}
    player3: {hand: []}
    player4: {hand: [six-of-clubs]}
  expect:
    player2: {points: 1, hand: {size: 13}}
    table: {phase: tricks, round: 4}

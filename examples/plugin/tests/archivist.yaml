- name: Archivist sorts its own board by the values that the cards have now
  given:
    player1: {board: [abbot, novice=8, gardener], hand: [archivist]}
    player2: {board: [prior, novice]}
  answers: [slot 1]
  expect:
    player1: {board: [gardener, archivist, novice=8, abbot]}
    player2: {board: [prior, novice]}

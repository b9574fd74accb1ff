# The window's tutorial. Each lesson is a position whose answers end in a win for player 1.
# "prompts" has a line for each of player 1's answers; without it, the learner is on their own.
lessons:
  - title: Lay a quint
    intro: A quint is five cards on your board that rise by one. The first to lay one wins.
    position:
      player1:
        board: [bellringer, cellarer, almoner, scribe]
        hand: [novice, pilgrim, abbot]
      player2:
        board: [gardener, prior]
      answers: [pilgrim, slot 3]
    prompts:
      - Your board has 3 4 6 7. Choose the Pilgrim in your hand, which is a 5.
      - A card can go into any slot. Put it between the 4 and the 6.
    outro: 3 4 5 6 7 is a quint. Any five in a row will do, from 1-5 up to 5-9.

  - title: Bend values
    intro: Most cards do something when you play them. Point at a card to read it.
    position:
      player1:
        board: [bellringer, cellarer, bellringer, almoner]
        hand: [gardener, scribe, prior]
      player2:
        board: [novice, pilgrim, abbot]
      answers: [gardener, slot 1, +2 to one of yours, my board 4]
    prompts:
      - You have 3 4 3 6, and no 5. But the Gardener can make one. Choose it.
      - The Gardener is a 2, so it belongs at the left end.
      - Now use its ability. Escape or a right click takes a choice back.
      - Point at the second 3 to see what it becomes, then choose it.
    outro: A changed value counts like a printed one, for as long as the card stays on a board.

  - title: Get in the way
    intro: Watch the other board too. The tutor has 5 6 7 8, one card from a quint.
    position:
      player1:
        board: [gardener, cellarer, pilgrim, scribe]
        hand: [novice, almoner, prior]
        deck: [abbot]
      player2:
        board: [pilgrim, almoner, scribe, prior]
        hand: [pilgrim, abbot, novice]
      answers: [prior, slot 5, their board 1, pilgrim, slot 1, my board 1, almoner, slot 3, my board 1]
    prompts:
      - You can't win this turn, so stop the tutor. Choose the Prior.
      - Put it at the right end, after your 7.
      - The Prior discards a card at the end of a board. Take the tutor's 5.
      - A board holds five cards, so a full one must make room. Discard your 2.
      - That leaves 4 5 7 8. Choose the Almoner.
      - Put it between the 5 and the 7.
    outro: The best moves build your own row and break the other at once.

  - title: On your own
    intro: You can win this turn. Read your cards, and find out how.
    position:
      player1:
        board: [cellarer, almoner, pilgrim, scribe]
        hand: [pilgrim, bellringer, gardener]
      player2:
        board: [novice, prior, abbot]
      answers: [bellringer, slot 1, my board 3]
    outro: That is the whole game. In play, R shows the rules and the cards, H gives a hint and Z undoes.

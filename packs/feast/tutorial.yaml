# The window's tutorial, for a player who knows Abbey. Each lesson is a position whose answers end in a win for player 1.
# "prompts" has a line for each of player 1's answers; without it, the learner is on their own.
lessons:
  - title: Guests who keep working
    intro: The goal is still a quint, five cards that rise by one. But some guests work for as long as they stay.
    position:
      player1:
        board: [juggler, fortune-teller, cutpurse, scribe]
        hand: [cantor, bishop, goose]
      player2:
        board: [baker, friar]
      answers: [cantor, slot 2]
    prompts:
      - You have 3 4 6 7, and no 5. The Cantor, a 4, gives +1 to the card on its right. Choose it.
      - Put it left of the Seer, to make that a 5.
    outro: A round arrow on a card means that it works by itself. Move the Cantor, and its +1 moves too.

  - title: Let it rise
    intro: The Baker sets some Dough, a 1 that rises by 1 at the start of each of your turns.
    position:
      player1:
        board: [cellarer]
        hand: [baker, pilgrim, almoner]
        deck: [abbot, prior, bishop]
      player2:
        board: [scribe]
        hand: [pilgrim, mummer, friar]
        deck: [bishop, abbot]
      answers: [baker, slot 1, yes, slot 2, pilgrim, slot 1, pilgrim, slot 4, friar, slot 3, almoner, slot 5, my board 1]
    prompts:
      - Choose the Baker, a 2.
      - Put it left of your 4.
      - Say yes to the Dough.
      - Put it between the 2 and the 4. In two turns it will be a 3.
      - The Dough is a 2. While you wait, choose the Pilgrim.
      - Put it at the right end.
      - Now the Dough is a 3, but only for this turn. Choose the Almoner.
      - Put it at the right end.
    outro: Dough goes on rising, so have the rest of the row ready in time.

  - title: Loose the Goose
    intro: The tutor has 3 4 5 6, and you can't win this turn. The aid warns of such threats, beside their name.
    position:
      player1:
        board: [juggler, fortune-teller, mummer, watchman]
        hand: [goose, bishop, friar]
        deck: [chandler, novice]
      player2:
        board: [juggler, cellarer, pilgrim, almoner]
        hand: [chandler, bishop, pedlar]
        deck: [abbot, prior]
      answers: [goose, slot 5, yes, slot 3, my board 1, chandler, slot 5, chandler, slot 5]
    prompts:
      - A 2 or a 7 could win for the tutor. Choose the Goose.
      - It needs a place on your own board first. Put it at the right end.
      - Say yes, to let it loose.
      - Put it in the middle of their row, where they can't discard it to make room.
      - The tutor is stuck, and you have drawn a 7. Choose the Chandler.
      - Put it at the right end.
    outro: Only the ends of a full board can be discarded, so a Goose in the middle takes turns to shift.

  - title: On your own
    intro: You can win this turn. The Candle lowers a card, and then lets you play another.
    position:
      player1:
        board: [baker, cellarer, fortune-teller, mummer]
        hand: [candle, watchman, bishop]
      player2:
        board: [friar, abbot]
      answers: [candle, slot 1, my board 2, watchman, slot 5]
    outro: There are more guests at the fair. In play, G shows them all, and a click on your deck shows what is left in it.

# yaml-language-server: $schema=../../docs/journey.schema.json
title: The Overdue Book

intro:
  - >-
    Among your grandmother's things was a book from the abbey library, forty years overdue. Her note
    says: "Give it to Benet himself. Play anyone who gets in the way."
  - >-
    It is dusk when you reach the gate. A visitor is given three candles, and may stay as long as
    one is burning. Each game that you lose puts one out.

victory:
  - >-
    The Abbot opens the book at its marker, and the marker is a card: a Pilgrim, soft at the corners.
    He looks at it for a long time.
  - >-
    "I was one card from beating her," he says, "and it never came. Forty years I have counted this
    deck, and blamed the cat."
  - >-
    He laughs until the mitre slides over his eyes. The bell rings for morning. He stamps the book,
    turns it round, and pushes it back across the table. "Due in a year," he says. "Bring it yourself."

defeat:
  - >-
    Your last candle goes out. Somebody takes your elbow, quite kindly, and steers you through the
    dark to the guest barn. There is bread, a blanket and a goose.
  - The book makes a fair pillow. It has waited forty years, and it can wait until tomorrow night.

life: candle
deck: {novice: 2, gardener: 1, bellringer: 1, cellarer: 1, pilgrim: 3, almoner: 1, scribe: 1, prior: 1, abbot: 1}
smallest-deck: 8

prizes: [taperer, ratter, mason, millhand, physicker, hawker]
unlocks:
  - {wins: 3, cards: [mendicant, drover]}
  - {wins: 8, cards: [runner, glazier]}
  - {wins: 15, cards: [limner]}

ranks:
  - {name: Guest, text: The house goes gently with a stranger.}
  - {name: Regular, text: "They know your face, and everybody pays attention."}
  - name: Champion
    text: You carry two more dull cards, and from the cloister on they think ahead.
    deck: &thick {novice: 3, gardener: 1, bellringer: 1, cellarer: 1, pilgrim: 4, almoner: 1, scribe: 1, prior: 1, abbot: 1}
  - name: Legend
    text: The whole house has been practising, even the cat.
    deck: *thick

map:
  gate: {name: The Gate, rivals: [porter]}
  garden: {name: The Garden, rivals: [goose-girl, beekeeper]}
  kitchens: {name: The Kitchens, rivals: [cook, brewer, infirmarian]}
  cloister: {name: The Cloister, rivals: [twins, cat, ringer]}
  library: {name: The Library, rivals: [librarian, ghost]}
  chapel: {name: The Chapel, rivals: [precentor, prior]}
  study: {name: The Abbot's Study, rivals: [abbot]}

# Each rival has a level for each rank. In a twist, "my" is the rival.
rivals:
  porter:
    name: Brother Odo
    role: the porter
    about: He has a plain deck, and plays it with his eyes mostly shut.
    level: [easy, classic, classic, hard]
    deck: {novice: 3, gardener: 1, bellringer: 2, cellarer: 3, pilgrim: 4, scribe: 2, prior: 1}
    twist:
      name: Forty Winks
      text: He sleeps through every other turn.
      triggers:
        - {when: turn-ends, whose: mine, do: [skip-turn]}
    says:
      greeting:
        - We're shut. I was not asleep. One game, then, and if I go quiet, I'm thinking.
        - A book? At this hour? Nobody passes without a game. I don't make the rules. I barely stay up for them.
      again:
        - You again? I dreamt that I beat you. Oh. Did I?
      winning:
        - Is that five? Well, well. I should play asleep more often.
        - I've won? Don't tell the Prior. He'll want me to do it again.
      losing:
        - Good, good. In you go. Pull the gate to, there's a draught.
        - Beaten, and it's not even midnight. Mind the step. Mind the goose more.

  goose-girl:
    name: Wren
    role: the goose girl
    about: Her Ganders chase your last card back to your hand.
    level: [easy, classic, classic, hard]
    deck: {novice: 3, gander: 2, bellringer: 2, cellarer: 3, pilgrim: 3, scribe: 1}
    next: [cook, brewer]
    says:
      greeting:
        - I'm nine and I've never lost, except for times that don't count. This is Bishop. He bites.
        - It's a penny to cross the grass. No penny? Then it's cards. Don't look at Bishop, he takes it personally.
      again:
        - Back for more? Bishop said you would be. He said some other things too.
      winning:
        - Ha! Say "Wren is the best." Louder. The geese didn't hear.
        - That's one candle. I could do this all night, only I have to be in bed.
      losing:
        - That one doesn't count. The sun was in my eyes. Earlier.
        - Fine. FINE. I'd start walking, if I were you. I can't hold him for ever.

  beekeeper:
    name: Sister Mel
    role: the beekeeper
    about: She minds her own row, and you would do well to mind yours.
    level: [easy, classic, classic, hard]
    deck: {novice: 3, gardener: 1, bellringer: 2, cellarer: 3, pilgrim: 3, physicker: 1, scribe: 1}
    twist:
      name: The Hive
      text: Whenever a card leaves her board in your turn, you are stung, and discard your last card.
      triggers:
        - {when: card-moves, from: my.board, if: not my-turn, once-a-turn: yes, do: [discard: their.board where last]}
    next: [brewer, infirmarian]
    says:
      greeting:
        - Softly, now. They've just gone to bed. Touch nothing of mine, and you'll leave the shape you came.
        - I have told the bees that you're a friend. They are keeping an open mind.
      again:
        - Hush. They remember you. It's mostly the running that they remember.
      winning:
        - There. One cell at a time, and no fuss. Put some mud on that.
        - Don't sigh so loudly, dear. You have one on your collar.
      losing:
        - Oh, neatly built. I'll have to tell the bees. I shall say it was close.
        - You'd have made a good bee. I don't say that to everyone.

  cook:
    name: Gaspard
    role: the cook
    about: Nothing in his kitchen stays the size that it was.
    level: [easy, classic, classic, hard]
    deck: {novice: 2, gardener: 2, bellringer: 2, cellarer: 2, millhand: 1, pilgrim: 2, scribe: 1}
    twist:
      name: Too Much Yeast
      text: As his turn begins, the last card on each board rises by 1.
      triggers:
        - {when: turn-starts, whose: mine, do: [change-value: {card: any.board where last, by: 1}]}
    next: [twins, cat]
    says:
      greeting:
        - I cooked for a duke! Now it is turnips, for sixty men who have sworn not to enjoy them. Sit. Suffer with me.
        - Do not lean on the table. The table is rising. Everything is rising. There was an accident with the yeast.
      again:
        - You return, like yesterday's soup. Let us see if you too are better the second day.
      winning:
        - Five courses, each above the last! And who is here to taste it? You.
        - Underdone. Pale. Sunk in the middle. I speak of your row, but also a little of you.
      losing:
        - Ruined! I shall put my head in the oven. No, there is a pie in it. Go.
        - It is magnificent, and I hate it. Take a bun. Take two, you are all elbows.

  brewer:
    name: Dame Hawise
    role: the brewer
    about: She has been tasting the new ale, and counts downwards.
    level: classic # What the stronger levels have learned is of rows that rise.
    deck: {novice: 5, gardener: 1, bellringer: 2, cellarer: 4, pilgrim: 5, scribe: 1, prior: 1}
    twist:
      name: Bottoms Up
      text: For both of you, a quint must fall instead of rising, as in 7 6 5 4 3.
      changes:
        goal:
          board-is: [[5, 4, 3, 2, 1], [6, 5, 4, 3, 2], [7, 6, 5, 4, 3], [8, 7, 6, 5, 4], [9, 8, 7, 6, 5]]
          text: "Lay a falling quint: five cards on your board whose values go down by one, such as 7 6 5 4 3."
    says:
      greeting:
        - Come in, both of you! Down here we count the way a barrel does, from full to empty.
        - Somebody has to taste it, my duck, and it's a big vat. Seven, six, five... whose go is it?
      again:
        - Same again? That's what I like to hear.
      winning:
        - Down the hatch! Is that me? Did I win? Somebody tell me in the morning.
        - You keep wanting to go up, my duck. It's the young all over.
      losing:
        - All the way down, and never spilled a drop. Stairs are on the left. Take the middle ones.
        - Beaten in my own cellar! That calls for a drink. So would the other thing.

  infirmarian:
    name: Sister Ysolde
    role: the infirmarian
    about: Whatever you do to a value, she will cure it.
    level: [easy, classic, classic, hard]
    deck: {gardener: 1, bellringer: 2, cellarer: 2, pilgrim: 2, almoner: 1, scribe: 2, physicker: 2}
    twist:
      name: The Cure
      text: As her turn begins, your cards go back to their printed values.
      triggers:
        - {when: turn-starts, whose: mine, do: [set-value: {card: their.board, to: printed-value}]}
    next: [cat, ringer]
    says:
      greeting:
        - Tongue out. Hm. Sit. A four that thinks it's a six is a fever, and I don't allow fevers.
        - You look peaky. So do your cards. This will taste of pond, which is how you know it's working.
      again:
        - A relapse. I thought there would be. Open wide.
      winning:
        - As I suspected, a weak row. Bed rest, and no more sevens.
        - That didn't hurt a bit. I am speaking for myself.
      losing:
        - Nothing wrong with you at all. How disappointing. Next!
        - A full recovery, and without a single leech. They will be so upset.

  twins:
    name: Pip & Perkin
    role: the novices
    about: They go first, and their Novices let them play twice in a turn.
    level: [classic, classic, "hard:0.1", hard]
    deck: {novice: 8, gardener: 1, bellringer: 2, cellarer: 3, pilgrim: 4}
    goes-first: yes
    next: [librarian]
    says:
      greeting:
        - '"We''re not out of bed." "You haven''t seen us." "We count as one player." "We checked."'
        - '"I''m Pip." "No, I''m Pip. It''s Tuesday." "Sorry. He''s Pip. We go first."'
      again:
        - '"It''s that one we beat." "That I beat." "I held the cards." "Upside down."'
      winning:
        - '"We won!" "Shh!" "We won." "Better."'
        - '"That was my idea." "It was my hand." "It was my idea to use your hand."'
      losing:
        - '"That was his fault." "That was his fault." "At least we agree."'
        - '"If the Prior asks, we were praying." "We were, by the end."'

  cat:
    name: Deacon
    role: the cat
    about: He takes no interest in the game, except in things near the edge.
    level: [easy, classic, "hard:0.1", hard]
    deck: {novice: 2, gardener: 2, ratter: 1, bellringer: 2, cellarer: 3, pilgrim: 3, scribe: 1}
    twist:
      name: The Paw
      text: On turns 6, 12, 18 and so on, he pushes your first card off the table.
      triggers:
        - {when: turn-starts, whose: mine, if: turn / 6 * 6 == turn, do: [discard: their.board where first]}
    says:
      greeting:
        - (He is sitting on the other stool. There are cards in front of him. Nobody else is coming.)
        - (He looks at you. He looks at your cards. He looks at the edge of the table.)
      again:
        - (He has never seen you before in his life.)
      winning:
        - (He washes one foot, thoroughly.)
        - (He puts out your candle with his tail, and holds your eye while he does it.)
      losing:
        - (He meant to do that.)
        - (He was never playing. He leaves you half a mouse, as one professional to another.)

  ringer:
    name: Old Tobit
    role: the bell-ringer
    about: It hardly matters where he lays a card. He rings it into place.
    level: [classic, classic, "hard:0.1", hard]
    deck: {novice: 4, gardener: 2, bellringer: 2, cellarer: 4, pilgrim: 5}
    twist:
      name: Ringing the Changes
      text: Once a turn, after playing a card, he may swap two adjacent cards on his board.
      triggers:
        - when: card-played
          whose: mine
          once-a-turn: yes
          do:
            - may: [choose-card: {from: my.board, where: not last}, swap: [it, right-of(it)]]
    next: [ghost]
    says:
      greeting:
        - A COOK? NO, HE'S DOWNSTAIRS. OH, A BOOK. NO THANK YOU, I'VE GOT ONE.
        - FIFTY YEARS UNDER THAT BELL, AND IT'S NEVER DONE ME ANY HARM. WHAT? HALF PAST NINE.
      again:
        - BACK AGAIN? I NEVER HEARD YOU GO.
      winning:
        - ALL FIVE IN ORDER! LOVELY SOUND, I'M TOLD.
        - NO NEED TO SWEAR. I CAN SEE IT, YOU KNOW.
      losing:
        - WELL RUNG! I'LL KEEP IT QUIET FOR YOU. NOBODY WILL KNOW THAT YOU'RE GOING TO THE LIBRARY.
        - YOU'VE WHAT? YOU'VE ONE? NO, YOU'VE FIVE. OH. I SEE.

  librarian:
    name: Brother Fulk
    role: the librarian
    about: He has taken a vow of silence, and a keen interest in your book.
    level: [classic, classic, "hard:0.1", expert]
    deck: {novice: 3, gardener: 1, bellringer: 2, cellarer: 3, pilgrim: 3, almoner: 1, scribe: 3, limner: 1}
    twist:
      name: The Fine
      text: As your turn begins, he takes the highest card in your hand, and discards it.
      triggers:
        - {when: turn-starts, whose: theirs, if: count(their.hand) > 1, do: [discard: highest(value of their.hand)]}
    says:
      greeting:
        - (He writes on a slate.) FORTY YEARS. (He underlines it. The chalk breaks.)
        - (He holds up a slate.) I cannot take it back without the Abbot's seal. I can, however, fine you.
      again:
        - (The slate is ready.) Forty years and a quarter of an hour.
      winning:
        - (He writes.) Ha. (He considers, and adds another.) Ha.
        - (He writes your name in a ledger, blots it, and shelves you under Fiction.)
      losing:
        - (He writes a short word, looks at it, and rubs it out with his sleeve.)
        - (He writes.) Go on up. (Then, smaller.) Did she like the ending?

  ghost:
    name: Dom Ambrose
    role: the late treasurer
    about: Your hand goes straight through his cards.
    level: [classic, classic, "hard:0.1", expert]
    deck: {novice: 2, gardener: 2, bellringer: 2, cellarer: 3, pilgrim: 3, almoner: 2, scribe: 2}
    twist:
      name: Not All There
      text: In your turn, his cards can't be discarded from his board.
      triggers:
        - {before: card-discarded, from: my.board, if: not my-turn, do: [cancel]}
    says:
      greeting:
        - At last, somebody who says good evening. They have all been so distant since my cold.
        - I shall go up as soon as these accounts balance. It's only a penny. Is it still the same king?
      again:
        - Back so soon? You look as if you'd seen something.
      winning:
        - Carried forward, and ruled off. I haven't felt so alive in two hundred years.
        - Bad luck. I would shake your hand, but people make such a noise.
      losing:
        - Oh, well played. I shall never live it down.
        - Five, in order, with nothing left over... Why, there's my penny. I was sitting through it.

  precentor:
    name: Mother Cecily
    role: the choir mistress
    about: No card of hers stays flat or sharp for long.
    level: [classic, classic, "hard:0.2", expert]
    deck: {novice: 5, gardener: 1, bellringer: 2, cellarer: 2, pilgrim: 5, prior: 2}
    twist:
      name: Perfect Pitch
      text: Once a turn, she may give +1 or -1 to a card that she has just played.
      triggers:
        - {when: card-played, whose: mine, once-a-turn: yes, do: [tune: it]}
    says:
      greeting:
        - Stop. You came in flat. Go out, and come in again. No, never mind. From the top!
        - A quint is a scale, child. Five notes, going up. I have taught it to basses, so I can teach it to you.
      again:
        - Once more, from where it went wrong. That is to say, from the beginning.
      winning:
        - And rest. You hear how it resolves? No. I feared not.
        - You had all the notes, child. Some of them were even in the same piece.
      losing:
        - Oh. Oh, that was in tune. Nobody move. I want to remember it.
        - Rushed in the middle, but you landed the top. Rehearsals are on Thursdays.

  prior:
    name: Prior Malachy
    role: the Abbot's deputy
    about: He goes first, and has made a start without you.
    level: [classic, classic, "hard:0.2", expert]
    deck: {gardener: 1, bellringer: 1, cellarer: 2, pilgrim: 3, almoner: 2, scribe: 3, prior: 1, abbot: 1}
    goes-first: yes
    twist:
      name: Seniority
      text: He begins with a Prior on his board.
      triggers:
        - {when: turn-starts, whose: mine, if: turn == 1, do: [create: {card: prior, to: my.board}]}
    says:
      greeting:
        - The Abbot sees nobody. The Abbot is very old, very tired, and in remarkably good health. Year after year.
        - Chapter nine, the senior player begins. Chapter ten, he has already begun. I wrote chapter ten.
      again:
        - An appeal? It will be heard by the proper authority. Good evening. I am the proper authority.
      winning:
        - Order is restored. I take no pleasure in it. This is simply my face.
        - You may apply again in writing. We have a room where we keep the writing.
      losing:
        - There will be a rule against that by morning.
        - Second. Again. One gets a feeling for it. Go up, and don't let him give you the low chair.

  abbot:
    name: Abbot Benet
    role: the Abbot
    about: He has played every night for eighty years, and he thinks ahead.
    level: ["hard:0.01", "hard:0.3", hard, expert]
    deck: {novice: 3, gardener: 2, bellringer: 3, cellarer: 3, pilgrim: 1, almoner: 2, scribe: 1, prior: 1, abbot: 1}
    twist:
      name: One Card Short
      text: He needs no tricks. His deck has only one Pilgrim, and he has never known why.
    says:
      greeting:
        - You have her chin. And her book, I see. No, keep it a moment. She and I never finished our game.
        - I heard you beat the Prior's rules and the cook's feelings. Sit, child. I have only the one trick, which is being ninety.
      again:
        - She always asked for another, too. Trim your candle. I'm not going anywhere.
      winning:
        - You were looking at your own row. It is a very nice row. Mine was over here.
        - Nearly. She would have kicked the table at this point. You may, if you like.
      losing:
        - Ah. There it is. That's just how she used to look. Now, let me see that book.

# In a relic, "my" is the player.
relics:
  rosary:
    about: One bead more than it should have.
    text: You hold four cards instead of three.
    triggers:
      - {when: turn-ends, whose: mine, do: [draw: {up-to: 4}]}

  sandals:
    about: They have walked here before, and know the way.
    text: You begin each game with a Bellringer on your board.
    triggers:
      - {when: turn-starts, whose: mine, if: turn <= 2, do: [create: {card: bellringer, to: my.board}]}

  plumb-line:
    about: The masons left it behind, and the tower shows it.
    text: Once a game, a wrong card that you play into a gap, such as between a 3 and a 5, becomes the right value.
    triggers:
      - when: card-played
        whose: mine
        where: not first and not last
        if: left-of(it).value + 2 == right-of(it).value and it.value + 1 != right-of(it).value
        do: [set-value: {to: left-of(it).value + 1}, remove: this]

  handbell:
    about: At its sound, people change places without knowing why.
    text: After you play a card worth 6 or more, you may swap two adjacent cards on your board.
    triggers:
      - when: card-played
        whose: mine
        where: value >= 6
        once-a-turn: yes
        do:
          - may:
              - choose-card: {from: my.board, where: not last, ask: Choose a card to swap with the one on its right}
              - swap: [it, right-of(it)]
            ask: Ring the Handbell?

  quill:
    about: It has corrected greater numbers than yours.
    text: After you play a card worth 8 or more, you may give it -2.
    triggers:
      - when: card-played
        whose: mine
        where: value >= 8
        do:
          - may: [change-value: {by: -2}]
            ask: Give it -2 with the Quill?

  trowel:
    about: For getting at the middle of things.
    text: When you make room, you may instead discard either of two cards that have the same value.
    triggers:
      - when: turn-starts
        whose: mine
        if: count(my.board) == 5
        do:
          - choose-card:
              from: my.board
              where: not first and not last and count(my.board where value == outer.value) > 1
              optional: yes
              ask: Make room with the Trowel?
          - discard

  hourglass:
    about: A few grains always stick, and those are yours.
    text: You take an extra turn after your sixth.
    triggers:
      - {when: turn-ends, whose: mine, if: turn >= 11, do: [extra-turn, remove: this]}

  alms-bowl:
    about: It fills fastest for those who have least.
    text: When you begin your turn with fewer cards on your board than your rival, draw two cards.
    triggers:
      - {when: turn-starts, whose: mine, if: count(my.board) < count(their.board), do: [draw: 2]}

  crock:
    name: Yeast Crock
    about: Older than the Abbot, and livelier.
    text: After you play a card worth 3 or less, you may give it +1.
    triggers:
      - when: card-played
        whose: mine
        where: value <= 3
        do:
          - may: [change-value: {by: 1}]
            ask: Give it +1 with the Yeast Crock?

  keys:
    name: Cellar Key
    about: Nothing in this house is ever quite thrown away.
    text: After you play a Novice, you may swap it with a card in your discard pile, whose ability isn't used.
    triggers:
      - when: card-played
        whose: mine
        where: novice
        do:
          - choose-card: {from: my.discard, as: found, optional: yes, ask: "Swap the Novice with one of these?"}
          - swap: [event.card, found]

  hair-shirt:
    about: It concentrates the mind.
    text: You hold only two cards. Once a turn, you may give +1 or -1 to a card that you have just played.
    triggers:
      - {before: card-drawn, whose: mine, if: count(my.hand) >= 2, do: [cancel]}
      - {when: card-played, whose: mine, once-a-turn: yes, do: [tune: it]}

  reliquary:
    about: It holds a saint's knuckle, which raps.
    text: Your first and last cards can't be discarded in your rival's turn.
    triggers:
      - {before: card-discarded, from: my.board, where: first or last, if: not my-turn, do: [cancel]}

  censer:
    about: The smoke always drifts to the other side of the table.
    text: After you play a card worth 5 or more, you may give -1 to your rival's last card.
    triggers:
      - when: card-played
        whose: mine
        where: value >= 5
        if: exists(their.board)
        do:
          - may: [change-value: {card: their.board where last, by: -1}]
            ask: Give -1 to your rival's last card?

  scallop:
    name: Scallop Shell
    about: Whoever wears it is welcome next door as well.
    text: After you play a Pilgrim, you may give it +1 or -1.
    triggers:
      - {when: card-played, whose: mine, where: pilgrim, do: [tune: it]}

cards:
  mendicant:
    value: 1
    play:
      - if: exists(left-of(this))
        then: [set-value: {card: this, to: left-of(this).value + 1}]
      - draw: 2
    text: It becomes one more than the card on its left. Draw two cards.

  gander:
    value: 2
    play:
      - move-card: {card: their.board where last, to: their.hand}
    text: It chases your opponent's last card back to their hand.

  taperer:
    value: 2
    play:
      - choose-cards: {from: my.board, up-to: 2, ask: Choose up to two cards to get +1}
      - change-value: {by: 1}
    text: Give +1 to up to two of your cards.

  ratter:
    value: 3
    play:
      - choose-card: {from: any.board except this, where: value <= 5, optional: yes}
      - discard
      - may: [play-a-card]
        ask: Play another card?
    text: You may discard another card worth 5 or less from either board. Then, if you have room, you may play another card.

  drover:
    value: 3
    play:
      - choose-card: {from: my.board except this, as: stray, optional: yes, ask: Choose a card to send away}
      - if: exists(stray)
        then:
          - choose-card: {from: my.discard, ask: Choose a card to bring back in its place}
          - swap: [stray, it]
    text: You may swap another of your cards with one in your discard pile, whose ability isn't used.

  mason:
    value: 4
    play:
      - choose-card: {from: my.board, as: stone, optional: yes, ask: Choose a card to swap}
      - if: exists(stone)
        then:
          - choose-card: {from: my.board except stone, ask: Choose the card to swap it with}
          - swap: [stone, it]
    text: You may swap any two of your cards.

  millhand:
    value: 5
    play:
      - choose-cards: {from: my.board, up-to: 3, ask: Choose up to three cards to get -1}
      - change-value: {by: -1}
    text: Give -1 to up to three of your cards.

  runner:
    value: 6
    play:
      - choose-card: {from: my.board except this, optional: yes, ask: Choose a card to move}
      - move-card: {to: my.board, at: chosen}
    text: You may move another of your cards to any slot.

  physicker:
    value: 6
    play:
      - choose-card: {from: my.board except this, optional: yes, ask: Choose a card to dose}
      - if: exists(it)
        then:
          - choose-number: {from: 2, to: 5, ask: Choose its new value}
          - set-value: {to: number}
    text: You may give another of your cards any value from 2 to 5.

  glazier:
    value: 7
    play:
      - choose-card: {from: any.board, ask: Choose a card to mirror}
      - set-value: {to: 10 - it.value}
    text: "Mirror a card on either board: 1 becomes 9, 2 becomes 8, and so on."

  limner:
    value: 7
    play:
      - set-value: {card: left-of(this), to: this.value - 1}
      - set-value: {card: right-of(this), to: this.value + 1}
    text: The card on its left becomes one less than this one, and the card on its right one more.

  hawker:
    value: 7
    play:
      - choose-card: {from: their.board, optional: yes, ask: Choose a card for the falcon to fetch}
      - move-card: {to: my.hand}
    text: You may take a card from your opponent's board into your hand.

changes:
  sequences:
    tune:
      takes: [target]
      do:
        - choose-option:
            "+1": [change-value: {card: target, by: 1}]
            "-1": [change-value: {card: target, by: -1}]
            Leave it: []
          ask: Change its value?

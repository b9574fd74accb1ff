# What `use: [playing-cards]` lays under a pack. Saves don't hold it, so it must never change.
attributes:
  suit: [clubs, diamonds, hearts, spades]
  rank:
    {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
     jack: 11, queen: 12, king: 13, ace: 14}
sets:
  playing-cards:
    each: [suit, rank]
    id: "{rank}-of-{suit}"
    name: "{rank} of {suit}"

title: Archivist
about: Abbey with one more card, whose step comes from a plug-in.
extends: abbey

cards:
  archivist:
    value: 5
    play: [sort-board]

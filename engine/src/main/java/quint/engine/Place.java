package quint.engine;

import org.jspecify.annotations.Nullable;

/** Where a card lies: an index, from 0, into a pile. */
public record Place(Pile pile, int index) {
  /** A place in one of the four collections of one of two players. */
  public Place(Player player, Zone zone, int index) {
    this(Pile.of(PlayerId.of(player), zone), index);
  }

  /** Whose pile it is, or null if it is the table's. */
  public @Nullable PlayerId holder() {
    return pile.holder();
  }

  /**
   * The {@link #holder} in a game for two.
   *
   * @throws Refusal if the pile is the table's or a further player's
   */
  public Player player() {
    PlayerId holder = holder();
    if (holder == null) {
      throw new Refusal(pile + " is no player's: use Place.pile()");
    }
    return holder.asPlayer();
  }

  /**
   * Which of the four collections it is in.
   *
   * @throws Refusal if it is in a pile that the pack declares
   */
  public Zone zone() {
    for (Zone zone : Zone.values()) {
      if (pile.is(zone)) {
        return zone;
      }
    }
    throw new Refusal(pile + " is not one of the four collections: use Place.pile()");
  }

  @Override
  public String toString() {
    return pile + " at " + (index + 1);
  }
}

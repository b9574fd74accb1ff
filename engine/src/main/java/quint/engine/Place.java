package quint.engine;

/** Where a card lies: an index, from 0, into one of a player's collections. */
public record Place(Player player, Zone zone, int index) {
  @Override
  public String toString() {
    return player.id() + "'s " + zone.id() + " at " + (index + 1);
  }
}

package quint.engine;

import org.jspecify.annotations.Nullable;

/**
 * One collection of cards on a table. {@link Components#rule} says how it works.
 *
 * @param holder null for a pile that is the table's, and so shared
 * @param name one of the four that {@link Zone} lists, or one that the pack declares
 */
public record Pile(@Nullable PlayerId holder, String name) {
  /** The spelling in files for the holder of the shared piles. */
  public static final String TABLE = "table";

  /** One of the four collections of a player or, for null, of the table. */
  public static Pile of(@Nullable PlayerId holder, Zone zone) {
    return new Pile(holder, zone.id());
  }

  /**
   * Whether it is this very collection of its holder's, and not a declared pile that is like it.
   */
  public boolean is(Zone zone) {
    return name.equals(zone.id());
  }

  /** The holder's spelling in files, such as {@code player3} or {@code table}. */
  public String holderId() {
    return holder == null ? TABLE : holder.id();
  }

  /** The place at an index of it. */
  public Place at(int index) {
    return new Place(this, index);
  }

  @Override
  public String toString() {
    return (holder == null ? "the table" : holder.id()) + "'s " + name;
  }
}

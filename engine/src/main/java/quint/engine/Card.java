package quint.engine;

import org.jspecify.annotations.Nullable;

/**
 * A card as it lies on a table.
 *
 * @param value its value now, without the bonuses of {@link Rules#boardValues}
 * @param seenBy who knows which card this is, besides those who may look at its collection
 * @param host for a marker that is attached to a card, where that card lies
 */
public record Card(CardKind kind, int value, Audience seenBy, @Nullable Place host) {
  /** A card at its printed value. */
  public static Card of(CardKind kind) {
    return new Card(kind, kind.value(), Audience.NOBODY, null);
  }

  /** This card at another value. */
  public Card withValue(int changed) {
    return new Card(kind, changed, seenBy, host);
  }

  /** Its kind's id. */
  public String id() {
    return kind.id();
  }

  /** Whether it stands for a card that the viewer may not see. */
  public boolean isHidden() {
    return kind.id().equals(CardKind.HIDDEN.id());
  }

  /** Whether its value differs from the printed one. */
  public boolean isChanged() {
    return value != kind.value();
  }

  /** The spelling in files: {@code id}, or {@code id=value} when the value is changed. */
  @Override
  public String toString() {
    return isChanged() ? id() + "=" + value : id();
  }
}

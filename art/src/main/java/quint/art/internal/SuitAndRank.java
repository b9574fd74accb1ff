package quint.art.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;

/**
 * What a card has of the attributes "suit" and "rank".
 *
 * @param isNamedAsUsual whether the card's name says no more than these, and the rank has an {@link
 *     #index}
 */
public record SuitAndRank(Attribute.Value suit, Attribute.Value rank, boolean isNamedAsUsual) {
  static final List<String> NUMBERS =
      List.of("zero one two three four five six seven eight nine ten".split(" ", -1));
  private static final Map<String, String> LETTERS =
      Map.of("jack", "J", "queen", "Q", "king", "K", "ace", "A");

  /** Empty for a card that lacks either. */
  public static Optional<SuitAndRank> of(Components box, CardKind kind) {
    return value(box, kind, "suit")
        .flatMap(
            suit ->
                value(box, kind, "rank")
                    .map(
                        rank ->
                            new SuitAndRank(
                                suit,
                                rank,
                                index(rank).isPresent()
                                    && kind.name()
                                        .equalsIgnoreCase(rank.title() + " of " + suit.title()))));
  }

  /** A value in a letter or two, such as "Q" or "10", if it can be put so. */
  public static Optional<String> index(Attribute.Value value) {
    if (NUMBERS.contains(value.id())) {
      return Optional.of(Integer.toString(NUMBERS.indexOf(value.id())));
    }
    return Optional.ofNullable(LETTERS.get(value.id()))
        .or(() -> Optional.of(value.title()).filter(title -> title.length() <= 2));
  }

  private static Optional<Attribute.Value> value(Components box, CardKind kind, String name) {
    return box.attributes().stream()
        .filter(each -> each.name().equals(name))
        .findAny()
        .flatMap(each -> each.of(kind));
  }
}

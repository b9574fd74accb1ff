package quint.engine.text;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.PileRule;
import quint.engine.Place;

/** Small pieces of sentences that need no table. */
final class Phrases {
  private Phrases() {}

  static CardKind kind(Components box, String id) {
    return box.kind(id).orElse(CardKind.HIDDEN);
  }

  static boolean isHidden(String id) {
    return id.equals(CardKind.HIDDEN.id());
  }

  static String name(Components box, String id) {
    return isHidden(id) ? "a card" : kind(box, id).name();
  }

  /** Whether cards lie side by side there, so that a place is told by its neighbours. */
  static boolean isRow(Components box, Place place) {
    return box.rule(place.pile()).look() == PileRule.Look.ROW;
  }

  static String count(int count, String noun) {
    return count == 1 ? "a " + noun : count + " " + noun + "s";
  }

  /** A name such as "points", for one of them. */
  static String singular(String name) {
    return name.replaceFirst("(?<=[^su])s$", "");
  }

  static boolean isPlaying(@Nullable Place place) {
    return place != null && place.pile().name().equals(PileRule.PLAYING);
  }

  /** Whether a card is the counter that stands for its player. */
  static boolean isPlayer(Components box, String id) {
    return box.playerCounter().filter(id::equals).isPresent();
  }

  static String list(List<String> parts) {
    int last = parts.size() - 1;
    return last == 0
        ? parts.get(0)
        : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
  }

  static String capitalized(String text) {
    int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /** Outside the game, which is null, counts as a collection. */
  static boolean sameCollection(@Nullable Place one, @Nullable Place other) {
    return one == null || other == null
        ? one == null && other == null
        : one.pile().equals(other.pile());
  }
}

package quint.engine.text;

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

  static boolean isPlaying(@Nullable Place place) {
    return place != null && place.pile().name().equals(PileRule.PLAYING);
  }

  /** Whether a card is the counter that stands for its player. */
  static boolean isPlayer(Components box, String id) {
    return box.playerCounter().filter(id::equals).isPresent();
  }

  /** Outside the game, which is null, counts as a collection. */
  static boolean sameCollection(@Nullable Place one, @Nullable Place other) {
    return one == null || other == null
        ? one == null && other == null
        : one.pile().equals(other.pile());
  }
}

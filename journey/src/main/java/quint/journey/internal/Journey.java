package quint.journey.internal;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.DeckRules;
import quint.effects.internal.PackParts;
import quint.effects.internal.PackPaths;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;

/**
 * What a pack's {@code journey.yaml} says. Its text is its author's, so show it as plain text.
 *
 * @param pack the pack with the journey's cards, relics and twists, and the pack's own pictures
 * @param name the name of the pack that has the journey
 * @param lives how many losses end a run
 * @param smallestDeck the size at which no more cards can be dropped
 * @param prizes the cards that can be won from the first run on
 * @param ranks the easiest first. There is at least one
 * @param tracer moves a problem in a game's pack to the line of the journey that it comes from
 */
public record Journey(
    Pack pack,
    String name,
    Story story,
    int lives,
    int smallestDeck,
    List<Stage> stages,
    List<Relic> relics,
    List<CardKind> prizes,
    List<Unlock> unlocks,
    List<Rank> ranks,
    UnaryOperator<Problem> tracer) {
  public static final String FILE = PackPaths.JOURNEY;

  /**
   * The words around the games. Each list has paragraphs.
   *
   * @param life what one life is called, such as "candle"
   */
  public record Story(
      String title, List<String> intro, String life, List<String> victory, List<String> defeat) {}

  /** A row of the map. A run must beat one of its rivals. */
  public record Stage(String id, String name, List<Rival> rivals) {}

  /** Cards that can be won once a player has so many wins, in all their runs. */
  public record Unlock(int wins, List<CardKind> cards) {}

  /** A difficulty, which is opened by finishing the one before it. A run starts with its deck. */
  public record Rank(String name, String text, Deck deck) {}

  /** Whether a pack has a journey of its own, and not just that of a pack that it extends. */
  public static boolean isIn(Pack pack) {
    return PackParts.hasJourney(pack.files().own());
  }

  /**
   * Reads a pack's journey, and compiles its scripts.
   *
   * @throws BadInput if it has none, or with every problem in it
   */
  public static Journey read(Packs packs, Pack pack) {
    return new JourneyFile(packs, pack).read();
  }

  /** A card or a marker of {@link #pack}. */
  public CardKind card(String id) {
    return pack.rules().components().kind(id).orElseThrow();
  }

  /** The size at which no more cards can be won. It is 0 where the players share one deck. */
  int largestDeck() {
    return largestDeck(pack.rules().components());
  }

  static int largestDeck(Components box) {
    return box.isUsed(Pile.of(PlayerId.PLAYER1, Zone.DECK))
        ? Math.min(DeckRules.MOST_CARDS, box.zone(Zone.DECK).limit())
        : 0;
  }

  /** Stage by stage. */
  public List<Rival> rivals() {
    return stages.stream().flatMap(stage -> stage.rivals().stream()).toList();
  }

  /** How many of the {@link #unlocks} so many wins have opened. */
  public int unlocked(int wins) {
    return (int) unlocks.stream().filter(unlock -> unlock.wins() <= wins).count();
  }

  /** The cards that can be won once so many of the {@link #unlocks} are open. */
  public List<CardKind> prizes(int unlocked) {
    return Stream.concat(
            prizes.stream(),
            unlocks.stream().limit(unlocked).flatMap(unlock -> unlock.cards().stream()))
        .distinct()
        .toList();
  }
}

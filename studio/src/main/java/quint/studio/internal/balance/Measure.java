package quint.studio.internal.balance;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import quint.effects.Deck;

/**
 * Something that is counted, out of something else.
 *
 * @param card a card's id; empty for the whole game, and for an option of the turn's own rules
 * @param option an option's label; the number, from 1, of an entrant or of a side's first seat; a
 *     deck's id, or two with " v " between them; or empty
 */
public record Measure(Kind kind, String card, String option) implements Comparable<Measure> {
  private static final String VERSUS = " v ";
  private static final Comparator<Measure> ORDER =
      Comparator.comparing(Measure::card)
          .thenComparing(Measure::kind)
          .thenComparing(Measure::option);

  /** What is counted. */
  public enum Kind {
    A_WINS("a wins", "games"),
    B_WINS("b wins", "games"),
    ENTRANT_WINS("wins", "games"),
    ENTRANT_SCORE("scores", "games"),
    DRAWS("draws", "games"),
    FIRST_PLAYER_WINS("first player wins", "decided games"),
    SEAT_WINS("wins", "decided games"),
    SEAT_SCORE("scores", "games"),
    DECK_WINS("wins", "decided games"),
    MATCHUP_WINS("beats", "games that one of the two won"),
    TURNS("turns a game", "games"),
    TURN_LIMIT("reaches the turn limit", "games"),
    /** The same position starts a turn three times, or one turn goes on and on. */
    LOOPS("goes round in a loop", "games"),
    APPEARS("takes part", "games"),
    PLAYED_WHEN_HELD("played when held", "turns in which it is held"),
    WINS_WHEN_IN_DECK("wins when in deck", "players who brought it to a decided game"),
    WINS_WHEN_DEALT("wins when dealt", "players who began a decided game with it in hand"),
    WINS_WHEN_PLAYED("wins when played", "players who played it in a decided game"),
    WINS_WHEN_PLAYED_MORE(
        "wins when played more", "decided games in which one player played it more"),
    TAKEN_WHEN_OFFERED("taken when offered", "offers from the supply"),
    IN_LOOP("played in a loop", "games with a loop that it is played in"),
    OPTION_TAKEN("option taken", "times that it is offered");

    private final String label;
    private final String base;

    Kind(String label, String base) {
      this.label = label;
      this.base = base;
    }

    /** A few words for people. */
    public String label() {
      return label;
    }

    /** Whether its figures are means. The others' are shares. */
    public boolean isMean() {
      return this == TURNS || this == ENTRANT_SCORE || this == SEAT_SCORE;
    }

    /** What the count is out of. */
    public String base() {
      return base;
    }

    /** The spelling in files, such as {@code first_player_wins}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A measure of the whole game. */
  public static Measure of(Kind kind) {
    return of(kind, "");
  }

  /** A measure of one card. */
  public static Measure of(Kind kind, String card) {
    return new Measure(kind, card, "");
  }

  /** A measure of one entrant or seat, counted from 0. */
  static Measure numbered(Kind kind, int number) {
    return new Measure(kind, "", Integer.toString(number + 1));
  }

  static Measure ofDeck(Deck deck) {
    return new Measure(Kind.DECK_WINS, "", deck.id());
  }

  static Measure ofMatchup(Deck deck, Deck against) {
    return new Measure(Kind.MATCHUP_WINS, "", deck.id() + VERSUS + against.id());
  }

  /** The ids of the decks that it is about. */
  List<String> decks() {
    return kind == Kind.DECK_WINS || kind == Kind.MATCHUP_WINS
        ? List.of(option.split(VERSUS))
        : List.of();
  }

  /** What it was {@link #numbered} with. */
  int number() {
    return Integer.parseInt(option) - 1;
  }

  @Override
  public int compareTo(Measure other) {
    return ORDER.compare(this, other);
  }
}

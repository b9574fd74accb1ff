package quint.studio.internal.balance;

import java.util.List;
import java.util.Locale;

/** Something in a pack that its designer should look at. */
public final class Flag {
  /** What is wrong. */
  public enum Kind {
    DOMINANT,
    DEAD,
    STALLING,
    UNEVEN,
    SEAT;

    /** The spelling in files, such as {@code dominant}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Kind kind;
  private final List<String> cards;
  private final String deck;
  private final String text;
  private final List<ExampleGame> examples;

  Flag(Kind kind, List<String> cards, String text, List<ExampleGame> examples) {
    this(kind, cards, "", text, examples);
  }

  Flag(Kind kind, List<String> cards, String deck, String text, List<ExampleGame> examples) {
    this.deck = deck;
    this.kind = kind;
    this.cards = List.copyOf(cards);
    this.text = text;
    this.examples = List.copyOf(examples);
  }

  public Kind kind() {
    return kind;
  }

  /** The ids of the cards concerned. A stalling game may have none to blame. */
  public List<String> cards() {
    return cards;
  }

  /** The id of the deck concerned, or empty. */
  public String deck() {
    return deck;
  }

  /** The deck, or else the first card, or else nothing. */
  String subject() {
    return !deck.isEmpty() || cards.isEmpty() ? deck : cards.get(0);
  }

  /** The evidence in a sentence or two. It has card names in it, so show it as plain text. */
  public String text() {
    return text;
  }

  List<ExampleGame> examples() {
    return examples;
  }

  @Override
  public String toString() {
    return kind.id() + ": " + text;
  }
}

package quint.effects;

import java.util.List;
import java.util.Map;

/**
 * What a pack says about itself, and its hints for drawing it. All of it is its author's text.
 *
 * @param about a sentence or two for a menu
 * @param goal how to win, in a sentence
 * @param howToPlay the rules of set-up and a turn, a paragraph each
 * @param valueName what a card's value is called, such as "value" or "strength"
 * @param shownConstants the constants that a card shows besides its value, such as its cost
 * @param slots how many slots of a board to draw when it has fewer cards
 * @param symbols by the id of a constant, a counter, a keyword, a verb or a card, or {@code value},
 *     the name of the symbol that the pack chooses for it
 * @param abilities by the id of each card that has any, the symbols for what it does
 * @param choosesConstants whether the pack says which constants are shown. If not, paper has them
 *     all
 */
public record Presentation(
    String title,
    String about,
    String goal,
    List<String> howToPlay,
    String valueName,
    List<String> shownConstants,
    int slots,
    Map<String, String> symbols,
    Map<String, List<CardSymbol>> abilities,
    boolean choosesConstants) {
  /** Copies the lists. */
  public Presentation {
    howToPlay = List.copyOf(howToPlay);
    shownConstants = List.copyOf(shownConstants);
    symbols = Map.copyOf(symbols);
    abilities = Map.copyOf(abilities);
  }

  /** For a pack that chooses no symbols. */
  public Presentation(
      String title,
      String about,
      String goal,
      List<String> howToPlay,
      String valueName,
      List<String> shownConstants,
      int slots) {
    this(title, about, goal, howToPlay, valueName, shownConstants, slots, Map.of(), Map.of(), true);
  }
}

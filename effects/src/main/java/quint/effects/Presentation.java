package quint.effects;

import java.util.List;

/**
 * What a pack says about itself, and its hints for drawing it. All of it is its author's text.
 *
 * @param about a sentence or two for a menu
 * @param goal how to win, in a sentence
 * @param howToPlay the rules of set-up and a turn, a paragraph each
 * @param valueName what a card's value is called, such as "value" or "strength"
 * @param shownConstants the constants that a card shows besides its value, such as its cost
 * @param slots how many slots of a board to draw when it has fewer cards
 */
public record Presentation(
    String title,
    String about,
    String goal,
    List<String> howToPlay,
    String valueName,
    List<String> shownConstants,
    int slots) {
  /** Copies the lists. */
  public Presentation {
    howToPlay = List.copyOf(howToPlay);
    shownConstants = List.copyOf(shownConstants);
  }
}

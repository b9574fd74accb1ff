package quint.presenter.internal.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.PlayerId;

/**
 * What a player is asked.
 *
 * @param id differs from that of every earlier question, so that a late answer can be told
 * @param picked the cards picked so far, such as the one that awaits a slot
 * @param about the card whose text explains the question
 * @param required the only choice that is accepted, as in a lesson, or -1
 * @param responds whether it is a chance to respond, to {@code about} if that is set
 * @param ending the choice that ends a free-order turn or lets a chance to respond go by, or -1
 * @param aiming the card whose targets or other choices are asked for, if that can be told
 * @param afterYes the cards that a yes would let the player pick. {@link Intent.Reselect} says yes
 *     and picks one
 */
public record Question(
    int id,
    PlayerId player,
    String text,
    List<Choice> choices,
    List<Place> picked,
    @Nullable Card about,
    int required,
    boolean responds,
    int ending,
    @Nullable Place aiming,
    List<Place> afterYes) {

  /** What is chosen. */
  public enum Kind {
    /** A card in a hand or on a board. */
    CARD,
    /** A card inside a deck or a discard pile. */
    STACKED_CARD,
    /** A gap in a row. */
    SLOT,
    /** A kind of card in the supply. */
    SUPPLY,
    NUMBER,
    OPTION
  }

  /**
   * One answer. It has a place, a card or an amount if its kind has one. An option that draws from
   * a shared deck has the place of its top.
   */
  public record Choice(
      Kind kind, String label, @Nullable Place place, @Nullable Card card, int amount) {}

  public boolean accepts(int choice) {
    return 0 <= choice && choice < choices.size() && (required < 0 || choice == required);
  }
}

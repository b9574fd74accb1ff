package quint.presenter.internal.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.PlayerId;

/**
 * One step of an animation: a few events that are seen as one thing.
 *
 * @param quick whether the viewer needs no time to follow it, as with a move of their own
 * @param moves in order, each place counted after the moves before it
 * @param picked the card that is chosen or shown, unless the viewer can't tell which it is
 * @param featured the card whose text is worth reading now
 * @param goal the player whose board wins with this beat
 * @param player who chooses, plays, is drawn for or takes the trick, if that is one player
 * @param text words to show for as long as it lasts, such as a pack's own line, or empty
 * @param table the table afterwards
 */
public record Beat(
    Kind kind,
    boolean quick,
    List<CardMove> moves,
    @Nullable Place picked,
    @Nullable Card featured,
    @Nullable PlayerId goal,
    @Nullable PlayerId player,
    String text,
    TableSnapshot table) {

  /** What happens. */
  public enum Kind {
    CHOOSE,
    REVEAL,
    /** A pack's own line. */
    SAY,
    DRAW,
    /** Many cards go round from one of the table's piles. */
    DEAL,
    /** The cards of a trick go to whoever takes it. */
    TRICK,
    PLAY,
    DISCARD,
    SHUFFLE,
    SWAP,
    MOVE,
    CREATE,
    REMOVE,
    RAISE,
    LOWER,
    /** A card comes into a state or out of it, or its link to another begins or ends. */
    STATE,
    END_TURN,
    /** Unless it is quick, a new deal follows: the moment to show {@link GameView#sheet}. */
    END_ROUND,
    END_GAME
  }

  /**
   * A card changes place.
   *
   * @param from null if it enters the game, as the card {@code created}
   * @param to null if it leaves the game
   */
  public record CardMove(@Nullable Place from, @Nullable Place to, @Nullable Card created) {}
}

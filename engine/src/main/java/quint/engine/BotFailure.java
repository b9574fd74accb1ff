package quint.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A player of the user's own has crashed, hung or answered nonsense. The message is fit to show.
 */
public final class BotFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String what;
  private final String details;
  private final transient @Nullable Transcript game;

  /**
   * A failure that a {@link Match} will add its game to.
   *
   * @param what names the player, and says what it did
   * @param details further lines, such as the end of its error output, or empty
   */
  public BotFailure(String what, String details) {
    this(what, details, null);
  }

  private BotFailure(String what, String details, @Nullable Transcript game) {
    super(
        what
            + (game == null
                ? ""
                : ", in turn " + game.table().turn() + " of the game whose seed is " + game.seed())
            + "."
            + (details.isEmpty() ? "" : "\n" + details));
    this.what = what;
    this.details = details;
    this.game = game;
  }

  /** The game up to the failure, if it happened in a {@link Match}. */
  public Optional<Transcript> game() {
    return Optional.ofNullable(game);
  }

  /** The same failure in a game. Its cause is this one, whose message does not tell the seed. */
  BotFailure in(Transcript played) {
    BotFailure located = new BotFailure(what, details, played);
    located.initCause(this);
    return located;
  }
}

package quint.engine;

import org.jspecify.annotations.Nullable;
import quint.engine.internal.Interpreter;
import quint.engine.internal.UnseenCards;

/**
 * What one seat may know of a game. Deck order, the other hand and the game's seed are not in it,
 * so nothing that is given only a view can cheat. Immutable.
 */
public final class View {
  private final Rules rules;
  private final Player player;
  private final Interpreter hidden;
  private final UnseenCards unseen;
  private final int surprises;

  View(Rules rules, Interpreter interpreter, Player player) {
    this.rules = rules;
    this.player = player;
    this.hidden = interpreter.seenBy(player);
    this.unseen = new UnseenCards(interpreter.table(), player);
    this.surprises = interpreter.surprises(player.ordinal());
  }

  /** The rules of the game, which are no secret. */
  public Rules rules() {
    return rules;
  }

  /** Whose view this is. */
  public Player player() {
    return player;
  }

  /** The table, with {@link CardKind#HIDDEN} for each card that this seat does not know. */
  public Table table() {
    return new Table(rules.components(), hidden.table());
  }

  /** See {@link Table#turn}. */
  public int turn() {
    return hidden.table().turn();
  }

  /** See {@link Game#surprises}. Only differences between two views of one game mean anything. */
  public int surprises() {
    return surprises;
  }

  /** See {@link Game#decision}. */
  public int decision() {
    return hidden.decisions();
  }

  /** The number of legal answers, or 0 if this seat is not being asked. */
  public int answerCount() {
    return hidden.answerCount();
  }

  /**
   * What this seat is being asked.
   *
   * @throws Refusal if it is not being asked
   */
  public Prompt prompt() {
    return hidden.copy().prompt();
  }

  /**
   * A game that looks like this one from this seat, waiting at the same prompt. The cards that the
   * seat does not know are dealt at random from the seed, which also drives later shuffles. If the
   * pack loops in that game, it ends in a draw instead of throwing {@link BrokenRules}, so that a
   * search can go on.
   *
   * @throws Refusal if this seat is not being asked
   */
  public Game deal(long seed) {
    if (answerCount() == 0) {
      throw new Refusal(player.id() + " is not being asked, so has nothing to look ahead from");
    }
    Interpreter dealt = hidden.reseeded(Dice.key(seed, 0));
    unseen.deal(dealt.table(), new Dice(seed));
    dealt.imagine();
    return new Game(rules, dealt);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof View that
        && player == that.player
        && hidden.fingerprint() == that.hidden.fingerprint()
        && table().equals(that.table())
        && unseen.equals(that.unseen);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hidden.fingerprint());
  }

  @Override
  public String toString() {
    return "as " + player.id() + " sees it, " + table();
  }
}

package quint.engine;

import org.jspecify.annotations.Nullable;
import quint.engine.internal.Dealer;
import quint.engine.internal.Interpreter;
import quint.engine.internal.SeenGame;

/**
 * What one seat may know of a game. Deck order, the other hands and the game's seed are not in it,
 * so nothing that is given only a view can cheat. Two games that have looked the same to a seat all
 * along give it equal views. Immutable.
 */
public final class View {
  private final Rules rules;
  private final PlayerId viewer;
  private final SeenGame seen;
  private final int surprises;

  View(Rules rules, Interpreter game, PlayerId viewer, Dealer dealer) {
    this.rules = rules;
    this.viewer = viewer;
    this.seen = new SeenGame(game, viewer.ordinal(), dealer);
    this.surprises = game.surprises(viewer.ordinal());
  }

  /** The rules of the game, which are no secret. */
  public Rules rules() {
    return rules;
  }

  /** Whose view this is. */
  public PlayerId viewer() {
    return viewer;
  }

  /** The {@link #viewer} in a game for two. */
  public Player player() {
    return viewer.asPlayer();
  }

  /** The table, with {@link CardKind#HIDDEN} for each card that this seat does not know. */
  public Table table() {
    return new Table(rules.components(), seen.table());
  }

  /** See {@link Table#turn}. */
  public int turn() {
    return seen.table().turn();
  }

  /** See {@link Game#surprises(PlayerId)}. Only differences within one game mean anything. */
  public int surprises() {
    return surprises;
  }

  /** See {@link Game#decision}. */
  public int decision() {
    return seen.decisions();
  }

  /** The number of legal answers, or 0 if this seat is not being asked. */
  public int answerCount() {
    return seen.answerCount();
  }

  /**
   * What this seat is being asked.
   *
   * @throws Refusal if it is not being asked
   */
  public Prompt prompt() {
    return seen.prompt();
  }

  /**
   * A game that looks like this one from this seat, waiting at the same prompt. The cards that the
   * seat does not know, and the others' secret answers, are dealt at random in any way that fits
   * what it has seen; the true way is one of them. The seed also drives later shuffles. If the pack
   * loops in that game, it ends in a draw instead of throwing {@link BrokenRules}, so that a search
   * can go on.
   *
   * @throws Refusal if this seat is not being asked
   */
  public Game deal(long seed) {
    if (answerCount() == 0) {
      throw new Refusal(viewer.id() + " is not being asked, so has nothing to look ahead from");
    }
    return new Game(rules, seen.deal(seed));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof View that && seen.equals(that.seen) && table().equals(that.table());
  }

  @Override
  public int hashCode() {
    return seen.hashCode();
  }

  @Override
  public String toString() {
    return "as " + viewer.id() + " sees it, " + table();
  }
}

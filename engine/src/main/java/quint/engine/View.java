package quint.engine;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import quint.engine.internal.AnswerLog;
import quint.engine.internal.Dealer;
import quint.engine.internal.Interpreter;
import quint.engine.internal.SeenGame;
import quint.engine.internal.UnseenCards;

/**
 * What one seat may know of a game. Deck order, the other hands and the game's seed can't be had
 * from it, so nothing that is given only a view can cheat. Two games that have looked the same to a
 * seat all along give it equal views. Immutable.
 */
public final class View {
  private final Rules rules;
  private final PlayerId viewer;
  private final int turn;

  private final int decision;
  private final int answerCount;

  private final @Nullable Dealer dealer;

  // A random player reads only the numbers above, and one who follows a plan also the surprises. So
  // an unwatched game is played again, and the cards are hidden, only when they are first needed.
  private final @Nullable AnswerLog log;
  private final int @Nullable [] answers;
  private final int answered;
  private @Nullable Interpreter whole;
  private @Nullable SeenGame seen;
  private int surprises;

  /** With a log, the game is unwatched. Without a dealer, hidden cards are imagined as usual. */
  View(
      Rules rules,
      Interpreter game,
      @Nullable AnswerLog log,
      PlayerId viewer,
      @Nullable Dealer dealer) {
    this.rules = rules;
    this.viewer = viewer;
    this.dealer = dealer;
    this.log = log;
    turn = game.table().turn();
    decision = game.decisions();
    answerCount = game.chooser() == viewer.ordinal() ? game.answerCount() : 0;
    answers = log == null ? null : log.answers();
    answered = log == null ? 0 : log.count();
    if (log == null) {
      whole = game.copy();
      surprises = game.surprises(viewer.ordinal());
    }
  }

  private synchronized SeenGame seen() {
    if (seen == null) {
      Interpreter game =
          whole != null ? whole : requireNonNull(log).replay(requireNonNull(answers), answered);
      surprises = game.surprises(viewer.ordinal());
      seen =
          new SeenGame(
              game,
              viewer.ordinal(),
              dealer != null ? dealer : new UnseenCards(game.table(), viewer.ordinal()));
      whole = null;
    }
    return seen;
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
    return new Table(rules.components(), seen().table());
  }

  /** See {@link Table#turn}. */
  public int turn() {
    return turn;
  }

  /** See {@link Game#surprises(PlayerId)}. Only differences within one game mean anything. */
  public int surprises() {
    if (log != null) {
      seen();
    }
    return surprises;
  }

  /** See {@link Game#decision}. */
  public int decision() {
    return decision;
  }

  /** The number of legal answers, or 0 if this seat is not being asked. */
  public int answerCount() {
    return answerCount;
  }

  /**
   * What this seat is being asked.
   *
   * @throws Refusal if it is not being asked
   */
  public Prompt prompt() {
    return seen().prompt();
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
    return new Game(rules, seen().deal(seed));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof View that && seen().equals(that.seen()) && table().equals(that.table());
  }

  @Override
  public int hashCode() {
    return seen().hashCode();
  }

  @Override
  public String toString() {
    return "as " + viewer.id() + " sees it, " + table();
  }
}

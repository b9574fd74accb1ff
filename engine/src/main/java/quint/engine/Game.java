package quint.engine;

import org.jspecify.annotations.Nullable;
import quint.engine.internal.AnswerLog;
import quint.engine.internal.GameObserver;
import quint.engine.internal.Interpreter;

/**
 * Rules running over a table. Between calls a game is always waiting at a prompt or finished, and
 * all of it is data, so it can be copied in the middle of any ability. Not thread-safe.
 */
public final class Game {
  private final Rules rules;
  private Interpreter interpreter;

  /** Present until something asks what the players know. */
  private @Nullable AnswerLog unwatched;

  Game(Rules rules, Interpreter interpreter) {
    this.rules = rules;
    this.interpreter = interpreter;
  }

  /** Sets up a new game, and runs it to its first prompt. Nothing is recorded. */
  public static Game deal(Rules rules, long seed) {
    return deal(rules, seed, null);
  }

  static Game deal(Rules rules, long seed, @Nullable GameObserver observer) {
    AnswerLog log = new AnswerLog(rules.program(), rules.unpacked().state(), seed);
    boolean watched = rules.program().code().readsKnowledge();
    Game game = new Game(rules, log.begin(watched, observer));
    game.unwatched = watched ? null : log;
    return game;
  }

  /** Starts the turn that the table is at, and runs it to its first prompt or to the horizon. */
  public static Game from(
      Rules rules, Table start, long seed, Horizon horizon, @Nullable Recorder recorder) {
    return new Game(rules, new Interpreter(rules.program(), start.state().copy(), seed))
        .begin(horizon, recorder);
  }

  Game begin(Horizon horizon, @Nullable Recorder recorder) {
    recordTo(recorder);
    stopAt(horizon);
    interpreter.begin();
    return this;
  }

  /** The rules that it runs. */
  public Rules rules() {
    return rules;
  }

  /** The table now, hidden cards included. */
  public Table table() {
    return new Table(rules.components(), interpreter().table().copy());
  }

  /** See {@link Table#turn}. */
  public int turn() {
    return interpreter.table().turn();
  }

  /** Whose turn it is, who need not be the {@link #askedPlayer}. */
  public PlayerId activePlayer() {
    return PlayerId.of(interpreter.table().active());
  }

  /** The {@link #activePlayer} in a game for two. */
  public Player active() {
    return activePlayer().asPlayer();
  }

  /** Null while the game goes on. */
  public @Nullable Result result() {
    return interpreter.table().result();
  }

  /** The {@link #result} of a game for two. */
  public @Nullable Winner winner() {
    Result result = result();
    return result == null ? null : result.asWinner();
  }

  /** Whether an answer is wanted: false once the game is over or has reached its horizon. */
  public boolean isWaiting() {
    return interpreter.answerCount() > 0;
  }

  /** The number of legal answers, or 0. Unlike {@link #prompt}, this builds nothing. */
  public int answerCount() {
    return interpreter.answerCount();
  }

  /** Who must answer. Meaningful only while {@link #isWaiting}. */
  public PlayerId askedPlayer() {
    return PlayerId.of(interpreter.chooser());
  }

  /** The {@link #askedPlayer} in a game for two. */
  public Player chooser() {
    return askedPlayer().asPlayer();
  }

  /** How many prompts the seats have answered in this turn. With the turn, it names a decision. */
  public int decision() {
    return interpreter.decisions();
  }

  /**
   * What is being asked, as the chooser sees it.
   *
   * @throws Refusal if nothing is
   */
  public Prompt prompt() {
    return interpreter().prompt();
  }

  /**
   * Gives the answer with this index in the prompt, and runs to the next prompt.
   *
   * @throws Refusal if there is no such answer
   * @throws BrokenRules if the pack loops
   */
  public void answer(int index) {
    interpreter.answer(index);
    if (unwatched != null) {
      unwatched.add(index);
      if (unwatched.wasAsked()) {
        watch(unwatched);
      }
    }
  }

  /**
   * Ends the game at any prompt. Everybody outside this player's team wins.
   *
   * @throws Refusal if it is already over
   */
  public void resign(PlayerId player) {
    Components box = rules.components();
    PlayerSet others = new PlayerSet(box.everyone().bits() & ~box.team(player).bits());
    interpreter().finish(Result.wonBy(others, box.players().size()), Event.Ending.RESIGNED);
  }

  /** The same, for one of two players. */
  public void resign(Player player) {
    resign(PlayerId.of(player));
  }

  /**
   * Whether a search may skip this answer, because an earlier one leads to the same results: an
   * equal card in a hand, or the same set of cards picked in another order.
   */
  public boolean isRedundant(int index) {
    return interpreter().isRedundant(index);
  }

  /**
   * A number that grows whenever chance acts or this player sees a card that they did not know.
   * While it stays the same, their plans hold and taking back an answer gains them nothing.
   */
  public int surprises(PlayerId player) {
    return interpreter().surprises(player.ordinal());
  }

  /** The same, for one of two players. */
  public int surprises(Player player) {
    return surprises(PlayerId.of(player));
  }

  /** What one seat may know. */
  public View view(PlayerId player) {
    if (player.ordinal() >= interpreter.table().catalog().players()) {
      throw new Refusal("this game has no " + player.id());
    }
    return new View(rules, interpreter, unwatched, player, null);
  }

  /** The same, for one of two players. */
  public View view(Player player) {
    return view(PlayerId.of(player));
  }

  /** An independent game that will go on as this one would. It has this horizon and no recorder. */
  public Game copy() {
    return new Game(rules, interpreter().copy());
  }

  /** Like {@link #copy}, but overwrites this game, so that a search need not allocate. */
  public void restore(Game other) {
    unwatched = null;
    interpreter.restore(other.interpreter());
  }

  /** Sends what happens from now on to a recorder, or to nobody. */
  public void recordTo(@Nullable Recorder recorder) {
    interpreter().recordTo(recorder);
  }

  /** Makes the game stop for good at a point of the turn that it is now in. */
  public void stopAt(Horizon horizon) {
    interpreter().stopAt(horizon, turn());
  }

  /** The game, which is watched from now on. */
  Interpreter interpreter() {
    if (unwatched != null) {
      watch(unwatched);
    }
    return interpreter;
  }

  private void watch(AnswerLog log) {
    GameObserver observer = interpreter.observer();
    interpreter = log.replay(log.answers(), log.count());
    interpreter.observeWith(observer);
    unwatched = null;
  }
}

package quint.presenter.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.bots.Roster;
import quint.effects.Pack;
import quint.presenter.internal.view.GameResult;
import quint.saves.internal.Autosaves;

/**
 * What the presenter needs from a window, a terminal or anything else that shows games. As an
 * executor it runs tasks in order on its own thread, where the presenter does all its work. Only
 * the methods that say so are called from other threads.
 */
public interface FrontEnd extends Executor {
  /**
   * Whether a person is there. A script is asked nothing but its moves and how to go on with
   * puzzles, and its answers are final at once.
   */
  boolean isAttended();

  /** Whether the aid should search for wins and threats, which takes some work at every move. */
  default boolean warnsOfThreats() {
    return false;
  }

  /** Runs matches and hints. */
  Executor workers();

  /** Runs file work in order, and finishes it before the program ends. */
  void onDisk(Runnable task);

  Autosaves autosaves();

  /** The computer players that may be seated. Any thread may call it. */
  Roster roster();

  /** Shows a game, then closes the one that was there. Close it too if the player leaves. */
  void open(GamePresenter game);

  /**
   * Closes the game, since nothing follows it.
   *
   * @param summary what to tell the player, or empty
   * @param sequels what may be offered with the summary
   */
  void finish(String title, String summary, List<Sequel> sequels);

  /** Something that the player may start next, such as the same thing afresh. */
  record Sequel(String label, Runnable start) {}

  /**
   * Shows that the next game is not ready until this completes. Cancel it if the player gives up.
   */
  default void waitFor(String reason, CompletableFuture<?> ready) {}

  /** Tells of passing news. */
  void notice(String text);

  /** Tells of trouble that the game survives, such as a full disk. Any thread may call it. */
  void warn(String text);

  /** Tells why the game can't go on. */
  void fail(String title, Throwable cause);

  /** A game has been closed, and this file has all of it. Called by a task of {@link #onDisk}. */
  default void saved(Path file, boolean finished) {}

  /** The player has had a hint in the game with this seed, which may be finished another day. */
  default void hinted(long seed) {}

  /**
   * Adds a game to the player's record, if there is one, and says what it means there.
   *
   * @param opponent null in a game for one
   */
  default List<String> record(
      Pack pack, long seed, @Nullable Level opponent, GameResult.Outcome outcome) {
    return List.of();
  }

  /** The player has moved up to this level. */
  default void promoted(Level opponent) {}
}

package quint.presenter.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.presenter.internal.view.Command;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.PuzzleRound;

/** A mode's puzzles, one after another, until the mode is over or the player leaves. */
@SuppressWarnings("FutureReturnValueIgnored") // The callbacks only pass a task to the front end.
public final class PuzzleSession {
  private static final long TICK_MILLIS = 200;

  private final FrontEnd frontEnd;
  private final Supplier<PuzzleMode> modes;
  private final PuzzleMode mode;
  private @Nullable GamePresenter showing;
  private boolean over;

  /** {@code modes} is asked again for each new try at a contest. */
  public PuzzleSession(FrontEnd frontEnd, Supplier<PuzzleMode> modes) {
    this.frontEnd = frontEnd;
    this.modes = modes;
    this.mode = modes.get();
  }

  public void start() {
    await(mode.next());
    if (mode.timeLeft().isPresent()) {
      tick();
    }
  }

  /** Goes on to the next puzzle, or to the end. */
  void next() {
    if (mode.isOver()) {
      List<FrontEnd.Sequel> sequels = new ArrayList<>();
      if (mode.isContest()) {
        sequels.add(new FrontEnd.Sequel("Again", () -> new PuzzleSession(frontEnd, modes).start()));
      }
      mode.misses()
          .ifPresent(
              misses ->
                  sequels.add(
                      new FrontEnd.Sequel(
                          "Try the misses",
                          () -> new PuzzleSession(frontEnd, () -> misses).start())));
      finish(mode.summary(), sequels);
    } else {
      await(mode.next());
    }
  }

  /** The button for {@link #next}. */
  CommandHandler onward() {
    return CommandHandler.of(mode.isOver() ? Command.DONE : Command.NEXT, this::next);
  }

  FrontEnd frontEnd() {
    return frontEnd;
  }

  /** The presenter of a puzzle or of its solution. The session ends if the player closes it. */
  GamePresenter present(Puzzle puzzle, Seating seating) {
    GamePresenter game = new GamePresenter(frontEnd, puzzle.pack(), seating);
    showing = game;
    game.onClose(() -> over |= game.equals(showing));
    return game;
  }

  private void await(CompletableFuture<Puzzle> coming) {
    CompletableFuture<Puzzle> wanted = coming.copy();
    if (wanted.isDone()) {
      arrive(wanted);
      return;
    }
    if (showing != null) {
      showing.offer("", "", List.of());
    }
    frontEnd.waitFor("Making and proving the puzzle", wanted);
    wanted.whenCompleteAsync((puzzle, failure) -> arrive(wanted), frontEnd);
  }

  private void arrive(CompletableFuture<Puzzle> done) {
    if (over) {
      return;
    }
    Puzzle puzzle;
    try {
      puzzle = done.join();
    } catch (CancellationException givenUp) {
      finish("", List.of());
      return;
    } catch (CompletionException failed) {
      finish("", List.of());
      frontEnd.fail("No puzzle", Objects.requireNonNullElse(failed.getCause(), failed));
      return;
    }
    new PuzzleAttempt(this, new PuzzleRound(mode, puzzle)).start();
  }

  private void tick() {
    if (!over && mode.isOver()) {
      next();
    } else if (!over) {
      Optional.ofNullable(showing).ifPresent(GamePresenter::update);
      CompletableFuture.delayedExecutor(TICK_MILLIS, TimeUnit.MILLISECONDS, frontEnd)
          .execute(this::tick);
    }
  }

  private void finish(String summary, List<FrontEnd.Sequel> sequels) {
    over = true;
    frontEnd.finish(mode.name(), summary, sequels);
  }
}

package quint.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import quint.ai.Entrant;
import quint.bots.Roster;
import quint.bots.internal.FailedGame;
import quint.bots.internal.Seats;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.engine.Refusal;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/**
 * What every command extends. A command prints through {@link #out} and {@link #err}, and fails by
 * throwing: {@link Failure}, {@link BadInput} and {@link IOException} all become plain messages.
 */
public abstract class Subcommand implements Callable<Integer> {
  /** The exit status of a command that did its job. */
  public static final int DONE = 0;

  /** The exit status after bad input, a failed check or a broken connection. */
  public static final int FAILED = 1;

  @Spec private CommandSpec spec;
  private @Nullable Invocation invocation;

  /** Does the command's work, and returns the exit status. */
  protected abstract int run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    try {
      return run();
    } catch (FailedGame failed) {
      throw new Failure(failed.saveAndTell(shell().home()), failed);
    }
  }

  protected final void attach(Invocation to) {
    invocation = to;
  }

  protected final CommandSpec spec() {
    return spec;
  }

  protected final Shell shell() {
    return Objects.requireNonNull(invocation).shell();
  }

  /** For results. */
  protected final Output out() {
    return shell().out();
  }

  /** For progress, warnings and errors. */
  protected final Output err() {
    return shell().err();
  }

  protected final void warn(String text) {
    shell().warn(text);
  }

  protected final int columns() {
    return shell().columns();
  }

  /** The pack loader, which knows the steps of each {@code --plugin}. */
  protected final Packs packs() {
    return Objects.requireNonNull(invocation).packs();
  }

  /**
   * The computer players: the levels, those of each {@code --plugin}, and the bots named so far.
   */
  protected final Roster roster() {
    return Objects.requireNonNull(invocation).roster();
  }

  /** The computer player that a {@code SEAT} names, at this effort unless it has its own. */
  protected final Entrant entrant(SeatKind seat, double effort) {
    try {
      return roster().entrant(seat.typed(), effort);
    } catch (Refusal unknown) {
      throw wrongUsage(String.valueOf(unknown.getMessage()));
    }
  }

  /** Any {@code SEAT} as a save describes it. A person has no use for the seed or the effort. */
  protected final SavedSeat seated(SeatKind seat, long seed, double effort) {
    return seat.isHuman() ? SavedSeat.human("") : Seats.saved(entrant(seat, effort), seed);
  }

  /** Whether a game can be played in a window. If not, it says that the terminal will do. */
  protected final boolean canOpenWindow() {
    boolean can = shell().hasDisplay();
    if (!can) {
      warn("there is no display to open a window on, so the game is played here.");
    }
    return can;
  }

  /** Opens a position or a save, whole or up to an event, and passes on what was noticed in it. */
  protected final GameFile open(Path file, @Nullable Integer at) {
    if (at != null && at < 0) {
      throw wrongUsage("--at counts events from 0, so it can't be " + at);
    }
    GameFile opened = new GameFiles(packs()).open(file, at);
    opened.notices().forEach(this::warn);
    return opened;
  }

  /** To be thrown for options that make no sense. The exit status is 2. */
  protected final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  /** Refuses an option's number unless it is from {@code min} to {@code max}. */
  protected final void requireRange(String option, long value, long min, long max) {
    if (value < min || value > max) {
      throw wrongUsage(
          String.format(
              Locale.ROOT, "%s must be from %,d to %,d, not %d", option, min, max, value));
    }
  }
}

package quint.cli.internal.play;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Background;
import quint.cli.internal.Device;
import quint.cli.internal.Seats;
import quint.cli.internal.Shell;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFile;
import quint.saves.internal.SaveWriter;

/** Local play in the terminal: one game after another, each saved as it goes. */
final class Sitting implements AutoCloseable {
  private final Shell shell;
  private final Terminal terminal;
  private final ExecutorService thinking = Background.thread("thinking");
  private final List<SaveWriter> writers = new CopyOnWriteArrayList<>();
  private final Device.Watch interrupt;
  private volatile @Nullable Match match;

  Sitting(Shell shell, Terminal terminal) {
    this.shell = shell;
    this.terminal = terminal;
    this.interrupt =
        shell.onInterrupt(
            () -> {
              shell.err().text("");
              putAway();
              terminal.stop();
            });
  }

  /** Starts a game in place of any earlier one. It goes on while the terminal runs. */
  @SuppressWarnings("FutureReturnValueIgnored") // The listeners hear of every outcome.
  void play(Setup setup) {
    putAway();
    SaveHeader header = setup.header();
    Narrator names = Seats.narrator(header);
    TerminalTable table = new TerminalTable(terminal, header.pack(), names, setup.people());
    Match started =
        new Match(
            setup.from(), seat(header.player1(), table), seat(header.player2(), table), terminal);
    match = started;
    openWriters(setup);
    writers.forEach(started::listen);
    started.listen(table);
    started.listen(new Afterwards(setup));
    new GameWords(terminal, table, started, setup).install();
    table.introduce();
    started.start();
  }

  @Override
  public void close() {
    interrupt.close();
    putAway();
    thinking.shutdownNow();
  }

  private Seat seat(SavedSeat seat, TerminalTable people) {
    return Seats.computer(seat)
        .map(computer -> Seat.of(computer.strategy(), thinking))
        .orElse(people);
  }

  private void openWriters(Setup setup) {
    Autosaves autosaves = new Autosaves(shell.home());
    GameFile loaded = setup.loaded();
    writers.add(
        loaded == null
            ? autosaves.start(setup.header(), terminal::warn)
            : autosaves.resume(loaded, setup.header(), terminal::warn));
    if (setup.saveTo() != null) {
      writers.add(SaveWriter.to(setup.saveTo(), setup.header(), terminal::warn));
    }
  }

  private synchronized void putAway() {
    Match playing = match;
    if (playing != null) {
      playing.close();
      writers.forEach(SaveWriter::close);
      sayWhereItIsSaved();
      writers.clear();
    }
  }

  private void sayWhereItIsSaved() {
    Match playing = match;
    writers.stream()
        .filter(SaveWriter::isUpToDate)
        .map(SaveWriter::file)
        .reduce((autosave, named) -> named)
        .ifPresent(
            file -> {
              boolean over = playing != null && playing.transcript().table().winner() != null;
              String name = file.toString();
              shell
                  .err()
                  .text(
                      (over
                              ? "To go over this game: quint replay "
                              : "To go on with this game: quint play --load ")
                          + (name.matches("[\\w./:\\\\-]+") ? name : '"' + name + '"'));
            });
  }

  /** Offers a person another game. Meanwhile they can still take their last move back. */
  private final class Afterwards implements Match.Listener {
    private final Setup setup;
    private CompletableFuture<Integer> again = new CompletableFuture<>();

    Afterwards(Setup setup) {
      this.setup = setup;
    }

    @Override
    public void began(Transcript transcript) {
      again.cancel(false);
    }

    @Override
    public void ended(Transcript transcript) {
      terminal.execute(
          terminal.isInteractive() && !setup.people().isEmpty() ? this::offer : terminal::stop);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback only queues a task.
    private void offer() {
      again = terminal.ask("Play again?", List.of("Yes", "No"));
      Runnable next = () -> play(Setup.dealt(setup.header(), Setup.randomSeed(), null));
      again.thenAccept(answer -> terminal.execute(answer == 0 ? next : terminal::stop));
    }
  }
}

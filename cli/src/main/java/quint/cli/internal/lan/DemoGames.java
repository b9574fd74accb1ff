package quint.cli.internal.lan;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Level;
import quint.cli.internal.play.Terminal;
import quint.cli.internal.play.TerminalTable;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Strategy;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.text.Narrator;

/** The computer playing itself on the terminal at a pace that one can follow, game after game. */
final class DemoGames {
  private static final long MILLIS_AN_ANSWER = 900;
  private static final long MILLIS_BETWEEN_GAMES = 5_000;

  private final Terminal terminal;
  private final Pack pack;

  /** Is repeated after each turn, since the game scrolls it away. */
  private final String sign;

  private @Nullable Match match;
  private boolean stopped;

  /** Starts at once. It runs on the terminal's thread, and is to be stopped from there. */
  DemoGames(Terminal terminal, Pack pack, String sign) {
    this.sign = sign;
    this.terminal = terminal;
    this.pack = pack;
    terminal.execute(this::play);
  }

  void stop() {
    stopped = true;
    if (match != null) {
      match.close();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The table reports a failure.
  private void play() {
    if (stopped) {
      return;
    }
    Dice dice = new Dice(ThreadLocalRandom.current().nextLong());
    match =
        new Match(
            Transcript.newGame(pack.rules(), dice.next()),
            slow(dice.next()),
            slow(dice.next()),
            terminal);
    match.listen(
        new TerminalTable(terminal, pack, new Narrator("Computer 1", "Computer 2"), Set.of()));
    match.listen(
        new Match.Listener() {
          @Override
          public void happened(Table before, List<Event> events) {
            if (events.stream().anyMatch(Event.EndTurn.class::isInstance)) {
              terminal.execute(() -> terminal.notice(sign));
            }
          }
        });
    match.start().thenRunAsync(this::play, after(MILLIS_BETWEEN_GAMES));
  }

  private Seat slow(long seed) {
    Strategy strategy = new Computer(Level.CLASSIC, seed).strategy();
    return view ->
        CompletableFuture.supplyAsync(() -> strategy.choose(view), after(MILLIS_AN_ANSWER));
  }

  private Executor after(long millis) {
    return CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, terminal);
  }
}

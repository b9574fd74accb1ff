package quint.cli.internal.lan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.cli.internal.Background;
import quint.cli.internal.Device;
import quint.cli.internal.Failure;
import quint.cli.internal.Seats;
import quint.cli.internal.Shell;
import quint.cli.internal.Subcommand;
import quint.cli.internal.play.Terminal;
import quint.cli.internal.play.TerminalTable;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.net.internal.Farewell;
import quint.net.internal.LocalSide;
import quint.net.internal.Round;
import quint.net.internal.Session;

/** Network play in the terminal, for a person, a script or a computer player. */
@SuppressWarnings("FutureReturnValueIgnored") // Each callback only queues a task.
final class LanTerminal implements Session.Listener, AutoCloseable {

  private final Shell shell;
  private final Terminal terminal;
  private final boolean attended;
  private final ExecutorService thinking = Background.thread("thinking");
  private final Device.Watch interrupt;
  private volatile @Nullable Session session;
  private volatile @Nullable Match match;
  private volatile @Nullable RepeatingSeat person;
  private volatile String opponent = "";
  private volatile CompletableFuture<Integer> question = new CompletableFuture<>();

  LanTerminal(Shell shell, LocalSide local) {
    this.shell = shell;
    this.terminal = new Terminal(shell);
    this.attended = terminal.isInteractive() && local.seat().isHuman();
    // A script's process may be stopped in order to be restarted, so only a person says goodbye.
    this.interrupt = shell.onInterrupt(attended ? this::leaveAndWait : () -> {});
    if (attended) {
      terminal.wordAtAnyTime(
          "quit", "leave; an unfinished game stays saved", rest -> terminal.stop());
    }
  }

  Terminal terminal() {
    return terminal;
  }

  /** Whether a person is typing. */
  boolean isAttended() {
    return attended;
  }

  /** Plays this session, and stops the terminal when it ends. */
  void follow(Session followed) {
    follow(followed, this::conclude);
  }

  /** Plays this session, and then passes its farewell on, on the terminal's thread. */
  void follow(Session followed, Consumer<Farewell> then) {
    session = followed;
    followed
        .ended()
        .thenAcceptAsync(
            farewell -> {
              question.cancel(false);
              then.accept(farewell);
            },
            terminal);
  }

  /** Holds the conversation, and gives the exit status unless it ends in a {@link Failure}. */
  int run() throws InterruptedException {
    terminal.run();
    return Subcommand.DONE;
  }

  /** Tells of progress, on standard error. */
  void report(String text) {
    if (attended) {
      terminal.notice(text);
    } else {
      terminal.execute(() -> shell.err().text(text));
    }
  }

  /** Asks yes or no, and stops at no. */
  void confirm(String text, Runnable ifYes) {
    question = terminal.ask(text, List.of("Yes", "No"));
    question.thenAccept(answer -> terminal.execute(answer == 0 ? ifYes : terminal::stop));
  }

  /** Shows a round, and seats a person or a computer in it. */
  @Override
  public Match begin(Round round) {
    question.cancel(false);
    opponent = round.opponent();
    report(round.introduction());
    Narrator names = new Narrator(round.name(Player.PLAYER1), round.name(Player.PLAYER2));
    TerminalTable table = new TerminalTable(terminal, round.pack(), names, Set.of(round.local()));
    Optional<Computer> computer = Seats.computer(round.seat());
    Seat seat;
    if (computer.isPresent()) {
      seat = Seat.of(computer.get().strategy(), thinking);
    } else {
      person = new RepeatingSeat(table);
      seat = person;
      addWords();
      table.introduce();
    }
    Match begun = round.match(seat);
    begun.listen(table);
    match = begun;
    return begun;
  }

  @Override
  public void agreed(Transcript game) {
    if (attended) {
      // Queued, so that it comes after the last table, which is drawn in two steps.
      terminal.execute(() -> confirm("Play again, with seats swapped?", this::rematch));
    } else {
      tell(Session::close);
    }
  }

  @Override
  public void connection(boolean up) {
    report(
        up
            ? opponent + " is back."
            : "The connection to " + opponent + " is lost. Waiting for it to come back...");
    RepeatingSeat seat = person;
    if (up && seat != null) {
      seat.askAgain();
    }
  }

  @Override
  public void said(String name, String text) {
    terminal.notice(name + ": " + text);
  }

  @Override
  public void rematchOffered() {
    if (attended) {
      terminal.notice(opponent + " would like another game.");
    }
  }

  @Override
  public void notice(String sentence) {
    terminal.warn(sentence);
  }

  @Override
  public void close() {
    interrupt.close();
    leaveAndWait();
    thinking.shutdownNow();
  }

  private void addWords() {
    terminal.wordAtAnyTime("say TEXT", "chat", text -> tell(peer -> peer.say(text)));
    terminal.wordAtAnyTime("resign", "give up this game", rest -> resign());
    if (!attended) {
      terminal.word("quit", "leave; an unfinished game stays saved", rest -> terminal.stop());
    }
  }

  private void resign() {
    if (!attended) {
      // A script's input may end here, and the session ends by itself once the result is agreed.
      terminal.atEndOfInput(() -> {});
    }
    tell(Session::resign);
  }

  private void rematch() {
    terminal.notice("Waiting for " + opponent + "...");
    tell(Session::rematch);
  }

  /** Goes by the terminal's thread, where the session is known by the time that it speaks. */
  private void tell(Consumer<Session> action) {
    terminal.execute(() -> Optional.ofNullable(session).ifPresent(action));
  }

  private void conclude(Farewell farewell) {
    Match last = match;
    boolean over = last != null && last.transcript().table().winner() != null;
    if (farewell.cause() == Farewell.Cause.STOPPED
        || !over && farewell.cause() != Farewell.Cause.LEFT) {
      terminal.fail(new Failure(farewell.message()));
      return;
    }
    if (farewell.cause() == Farewell.Cause.LOST
        || attended && farewell.cause() == Farewell.Cause.PEER_LEFT) {
      report(farewell.message());
    }
    terminal.stop();
  }

  private void leaveAndWait() {
    Session leaving = session;
    if (leaving != null && !leaving.ended().isDone()) {
      shell.err().text(leaving.leave().join().message());
    }
  }
}

package quint.cli.internal.lan;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import quint.bots.Roster;
import quint.cli.internal.Failure;
import quint.cli.internal.Shell;
import quint.cli.internal.play.TerminalFrontEnd;
import quint.effects.Deck;
import quint.net.internal.LocalSide;
import quint.net.internal.Session;
import quint.presenter.internal.NetworkGame;

/** The terminal during network play, from before there is a peer. */
@SuppressWarnings("FutureReturnValueIgnored") // The callback only queues a task.
class LanTerminal extends TerminalFrontEnd {
  private final Shell shell;
  private volatile @Nullable Session session;

  LanTerminal(Shell shell, Roster roster, LocalSide local) {
    super(shell, roster, local.seat().isHuman());
    this.shell = shell;
    if (isAttended()) {
      terminal().addWordAtAnyTime("quit", "leave", rest -> terminal().stop());
    }
  }

  /** Plays a session, and fails if it ends before a game begins. */
  final void play(NetworkGame game, Session started) {
    session = started;
    game.follow(started, reason -> fail("", new Failure(reason.message())));
  }

  /** Asks for one of some decks. Cancel the result to withdraw the question. */
  final CompletableFuture<Deck> pickDeck(List<Deck> decks) {
    CompletableFuture<Integer> answer =
        terminal()
            .ask(
                "Which deck do you play?",
                decks.stream()
                    .map(deck -> deck.name() + (deck.about().isEmpty() ? "" : ": " + deck.about()))
                    .toList());
    CompletableFuture<Deck> picked = answer.thenApply(decks::get);
    picked.whenComplete((deck, failure) -> answer.cancel(false));
    return picked;
  }

  /** Asks yes or no, and stops at no. */
  final void confirm(String text, Runnable ifYes) {
    terminal()
        .ask(text, List.of("Yes", "No"))
        .thenAccept(answer -> execute(answer == 0 ? ifYes : terminal()::stop));
  }

  @Override
  public void close() {
    Session leaving = session;
    if (leaving != null && !leaving.ended().isDone()) {
      shell.err().text(leaving.leave().join().message());
    }
    super.close();
  }

  /** A script's process may be stopped in order to be restarted, so only a person says goodbye. */
  @Override
  protected final void interrupted() {
    if (isAttended()) {
      super.interrupted();
    }
  }
}

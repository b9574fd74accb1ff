package quint.presenter.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.net.internal.DisconnectReason;
import quint.net.internal.NetworkRound;
import quint.net.internal.Session;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.LogLine;
import quint.saves.SaveHeader;

/**
 * A session with a peer: its rounds one after another, with chat and rematches. The player leaves
 * the session by closing the round that is showing. The session calls on its own thread, and the
 * fields belong to the front end's.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The callbacks only pass a task to another thread.
public final class NetworkGame implements Session.Listener {
  private static final int CHAT_KEPT = 100;

  private final FrontEnd frontEnd;
  private final CompletableFuture<Session> session = new CompletableFuture<>();
  private List<String> chat = List.of();
  private @Nullable GamePresenter game;
  private @Nullable DisconnectReason disconnectReason;
  private String opponent = "";
  private String news = "";
  private Function<@Nullable Result, String> score = result -> "";
  private volatile boolean left;
  private volatile Function<Pack, CompletableFuture<Deck>> picker =
      Session.Listener.super::pickDeck;

  public NetworkGame(FrontEnd frontEnd) {
    this.frontEnd = frontEnd;
  }

  /**
   * Plays the session that this listens to. Any thread may call it, even after {@link
   * #stopWaiting}.
   *
   * @param neverBegan is told if the session ends by itself before its first round
   */
  public void follow(Session followed, Consumer<DisconnectReason> neverBegan) {
    session.complete(followed);
    followed.ended().thenAcceptAsync(last -> ended(last, neverBegan), frontEnd);
  }

  /**
   * Sets how a guest picks a deck, as in {@link #pickDeck}. It is called on the session's thread.
   */
  public NetworkGame pickingDecks(Function<Pack, CompletableFuture<Deck>> how) {
    picker = how;
    return this;
  }

  @Override
  public CompletableFuture<Deck> pickDeck(Pack pack) {
    return picker.apply(pack);
  }

  @Override
  public void guestIsPicking(String name) {
    frontEnd.execute(() -> frontEnd.notice(name + " has joined, and is picking a deck."));
  }

  /** Gives up hosting or connecting, unless a round has begun. */
  public void stopWaiting() {
    if (game == null) {
      leave();
    }
  }

  public boolean hasLeft() {
    return left;
  }

  /** An unfinished game stays saved. */
  private void leave() {
    left = true;
    CompletableFuture<DisconnectReason> gone = session.thenCompose(Session::leave);
    if (session.isDone()) {
      // Holds back the program's exit, and the search for a game to continue, until it is saved.
      frontEnd.onDisk(gone::join);
    }
  }

  @Override
  public Match begin(NetworkRound round) {
    GamePresenter next =
        new GamePresenter(
            frontEnd,
            round.pack(),
            Seating.against(round.local(), round.opponent(), GameView.Role.REMOTE));
    Match match = round.match(LocalGame.seat(round.seat(), next, frontEnd.roster()));
    next.follow(match, new Mode(round, next));
    frontEnd.execute(() -> open(round, next));
    return match;
  }

  @Override
  public void agreed(Transcript finished) {
    if (!frontEnd.isAttended()) {
      session.thenAccept(Session::close);
    }
  }

  @Override
  public void connection(boolean up) {
    atTable(
        table -> {
          String text =
              up
                  ? opponent + " is back."
                  : "The connection to " + opponent + " is lost. Waiting for it to come back…";
          frontEnd.notice(text);
          table.log(LogLine.Kind.NOTE, text);
          table.setDelay(up ? "" : "Reconnecting… The game will go on by itself.");
          table.setBanner(up ? news : text);
        });
  }

  @Override
  public void said(String name, String text) {
    atTable(
        table -> {
          String line = name + ": " + text;
          chat =
              Stream.concat(chat.stream().skip(chat.size() < CHAT_KEPT ? 0 : 1), Stream.of(line))
                  .toList();
          table.log(LogLine.Kind.CHAT, line);
        });
  }

  @Override
  public void rematchOffered() {
    if (frontEnd.isAttended()) {
      atTable(table -> announce(table, opponent + " would like a rematch."));
    }
  }

  @Override
  public void notice(String sentence) {
    frontEnd.warn(sentence);
  }

  private void open(NetworkRound round, GamePresenter next) {
    if (left) {
      next.close();
      return;
    }
    game = next;
    opponent = round.opponent();
    score = result -> round.score().after(result, round.local()).text(opponent);
    news = "";
    if (round.seat().isHuman()) {
      next.commands.allow(CommandHandler.attempt(Command.CHAT, () -> false));
      StandardCommands.allowResigning(next, player -> session.thenAccept(Session::resign));
    }
    next.commands.allow(next.commands.get(Command.LEAVE).withWarning(() -> leavingWarning(next)));
    next.onClose(
        () -> {
          if (next.equals(game)) {
            leave();
          }
        });
    frontEnd.notice(round.introduction());
    if (round.deal() == NetworkRound.Deal.CHOSEN) {
      // That the host may know the cards is news for the whole game.
      next.log(LogLine.Kind.NOTE, round.introduction());
    }
    if (frontEnd.isAttended() && !score.apply(null).isEmpty()) {
      next.whenShown(() -> next.log(LogLine.Kind.NOTE, score.apply(null)));
    }
    frontEnd.open(next);
  }

  private String leavingWarning(GamePresenter table) {
    return table.mayShowAll() || disconnectReason != null
        ? ""
        : "The game stays saved, and you and " + opponent + " can take it up again with Continue.";
  }

  private void offerRematch(GamePresenter table) {
    session.thenAccept(Session::rematch);
    announce(table, "Waiting for " + opponent + " to agree to a rematch…");
  }

  private void ended(DisconnectReason last, Consumer<DisconnectReason> neverBegan) {
    disconnectReason = last;
    GamePresenter table = game;
    if (left) {
      return;
    } else if (table == null) {
      neverBegan.accept(last);
      return;
    }
    boolean over = table.match().transcript().table().result() != null;
    if (last.cause() == DisconnectReason.Cause.STOPPED
        || (!over && last.cause() != DisconnectReason.Cause.LEFT)) {
      frontEnd.fail("The game has stopped", new Refusal(last.message()));
      table.setBanner("");
    } else if (last.cause() != DisconnectReason.Cause.LEFT
        && (frontEnd.isAttended() || last.cause() == DisconnectReason.Cause.LOST)) {
      announce(table, last.message());
    }
    table.whenShown(() -> offerWaysOn(table));
  }

  /** Puts up the buttons for a game that is over, or for a session that is. */
  private void offerWaysOn(GamePresenter table) {
    List<CommandHandler> buttons = new ArrayList<>();
    if (disconnectReason == null && frontEnd.isAttended()) {
      buttons.add(
          CommandHandler.of(Command.REMATCH, () -> offerRematch(table)).labelled("Rematch"));
    }
    // A script stays until the result has been agreed, which ends the session.
    if (disconnectReason != null || frontEnd.isAttended()) {
      buttons.add(table.commands.get(Command.LEAVE));
    }
    GameResult result = table.view().result();
    if (result == null) {
      table.offer("", "The game has stopped.", buttons);
    } else {
      String standing = score.apply(table.transcript().table().result());
      table.conclude(frontEnd.isAttended() ? result.noting(List.of(standing)) : result, buttons);
    }
  }

  private void announce(GamePresenter table, String text) {
    news = text;
    frontEnd.notice(text);
    table.setBanner(text);
  }

  private void atTable(Consumer<GamePresenter> action) {
    frontEnd.execute(() -> Optional.ofNullable(left ? null : game).ifPresent(action));
  }

  private final class Mode implements GameMode {
    private final NetworkRound round;
    private final GamePresenter table;

    Mode(NetworkRound round, GamePresenter table) {
      this.round = round;
      this.table = table;
    }

    @Override
    public void ended(GameResult result) {
      offerWaysOn(table);
    }

    @Override
    public Optional<SaveHeader> header() {
      return Optional.of(round.players());
    }

    @Override
    public boolean keepsSecrets() {
      return true;
    }

    @Override
    public List<String> chat() {
      return chat;
    }

    @Override
    public boolean say(String text) {
      session.thenAccept(peer -> peer.say(text));
      return true;
    }
  }
}

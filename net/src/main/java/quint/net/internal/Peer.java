package quint.net.internal;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.engine.ImpossibleEvent;
import quint.engine.Match;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.MessageJson;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.SessionKeys;
import quint.net.internal.protocol.UnreadableMessage;
import quint.net.internal.transport.Link;
import quint.net.internal.transport.RateLimit;
import quint.net.internal.transport.Transport;
import quint.saves.internal.BadJson;

/** A session as its own thread sees it: one link at a time, one round at a time, and one ending. */
final class Peer implements Link.Receiver {
  private static final Logger LOG = LoggerFactory.getLogger(Peer.class);

  private static final int CHAT_LINES_A_SECOND = 20;

  /** A peer that sends junk this often with no move in between would do so for ever. */
  private static final int MAX_UNREADABLE = 5;

  static {
    // Loading the JSON library takes a busy machine seconds, which must not count as silence.
    MessageJson.read(MessageJson.write(new Message.Challenge("", "", "", false)));
  }

  private final LocalSide local;
  private final Session.Listener listener;
  private final Transport transport;
  private final SessionKeys secrets;
  private final CompletableFuture<DisconnectReason> ended = new CompletableFuture<>();
  private final RateLimit chat = new RateLimit(CHAT_LINES_A_SECOND);
  private @Nullable Role role;
  private @Nullable Link link;
  private @Nullable CurrentRound current;
  private @Nullable Parting parting;
  private Transport.Alarm patience = Transport.Alarm.NONE;
  private String opponent = "the other side";
  private int unreadable;
  private boolean begun;
  private boolean away;
  private boolean finished;

  /** Last words that have yet to be answered. */
  private record Parting(Message words, DisconnectReason farewell) {}

  Peer(LocalSide local, Session.Listener listener, Transport transport, SessionKeys secrets) {
    this.local = local;
    this.listener = listener;
    this.transport = transport;
    this.secrets = secrets;
    transport.onFailure(this::fail);
  }

  LocalSide local() {
    return local;
  }

  Session.Listener listener() {
    return listener;
  }

  Transport transport() {
    return transport;
  }

  SessionKeys secrets() {
    return secrets;
  }

  CompletableFuture<DisconnectReason> ended() {
    return ended;
  }

  void actAs(Role chosen) {
    role = chosen;
  }

  Role role() {
    return Objects.requireNonNull(role);
  }

  Optional<CurrentRound> current() {
    return Optional.ofNullable(current);
  }

  int round() {
    return current == null ? 0 : current.ticket().round();
  }

  /** Whether the session is ending or has ended, so that nothing new should begin. */
  boolean isLeaving() {
    return finished || parting != null;
  }

  /** Whether this is a host that has dealt to nobody yet, and so outlives a guest who goes. */
  private boolean isVacant() {
    return current == null && role().awaitsAnother();
  }

  /** Takes a link whose handshake is done. It replaces any other, which may be dead unnoticed. */
  void attach(Link fresh, String name) {
    detach();
    patience.cancel();
    link = fresh;
    opponent = name;
    fresh.accept(this);
    sync();
    if (away && !isLeaving()) {
      away = false;
      listener.connection(true);
    }
  }

  /** Moves on to another round. Its match starts once the two sides have compared notes. */
  void sit(CurrentRound next) {
    current().ifPresent(CurrentRound::close);
    current = next;
    opponent = next.ticket().opponent();
    progressed();
  }

  Match begin(NetworkRound round) {
    begun = true;
    return listener.begin(round);
  }

  boolean isConnected() {
    return link != null;
  }

  void sync() {
    send(current == null ? new Message.Sync(0, 0, "") : current.lockstep().position());
  }

  /** Sends nothing while there is no link: whatever matters is sent again after the next sync. */
  void send(Message message) {
    if (link != null) {
      link.send(message);
    }
  }

  void progressed() {
    unreadable = 0;
    if (link != null) {
      link.progressed();
    }
  }

  void say(String typed) {
    String text = PlainText.chat(typed);
    if (text.isEmpty() || isLeaving()) {
      return;
    }
    if (link == null) {
      listener.notice("Not sent, because there is no connection.");
    } else if (chat.spend()) {
      send(new Message.Chat(text));
      listener.said(local.name(), text);
    } else {
      listener.notice("Not sent: too many lines at once.");
    }
  }

  @Override
  public void received(Link from, Message message) {
    if (message instanceof Message.Bye) {
      answerParting(
          () ->
              new DisconnectReason(
                  DisconnectReason.Cause.PEER_LEFT, opponent + " has left." + advice()));
    } else if (message instanceof Message.Stop stop) {
      String reason = opponent + "'s Quint stopped the game: " + PlainText.reason(stop.text());
      answerParting(() -> new DisconnectReason(DisconnectReason.Cause.STOPPED, reason + saved()));
    } else if (parting != null) {
      if (message instanceof Message.Sync) {
        current().ifPresent(last -> last.receive(message));
        send(parting.words());
      }
    } else if (message instanceof Message.Chat line) {
      listener.said(opponent, PlainText.chat(line.text()));
    } else {
      current().ifPresent(round -> round.receive(message));
      role().receive(message);
    }
  }

  @Override
  public void dropped(Link from, Throwable cause) {
    LOG.info("The link to {} broke: {}", opponent, cause.toString());
    detach();
    if (cause instanceof UnreadableMessage && !isLeaving()) {
      listener.notice("Dropped the connection to " + opponent + ": " + cause.getMessage() + ".");
      if (++unreadable >= MAX_UNREADABLE && !isVacant()) {
        throw new ProtocolViolation("keeps sending what can't be read: " + cause.getMessage());
      }
    }
    if (begun && !isLeaving()) {
      away = true;
      listener.connection(false);
    } else if (current != null && !isLeaving()) {
      listener.notice("The connection to " + opponent + " is lost. Waiting for it to come back.");
    }
    if (!isVacant()) {
      startWaiting();
    }
    role().lost();
  }

  /** Gives up unless a link is attached in time. */
  void startWaiting() {
    Duration limit = local.timing().patience();
    String lost =
        "The connection to " + opponent + " did not come back within " + limit.toSeconds() + " s.";
    patience.cancel();
    patience =
        transport.after(
            limit,
            () -> finish(new DisconnectReason(DisconnectReason.Cause.LOST, lost + advice())));
  }

  void leave() {
    afterMoves(
        () ->
            part(
                new Message.Bye(),
                new DisconnectReason(DisconnectReason.Cause.LEFT, "You left." + advice())));
  }

  /** Stops the game, and tells both players why. */
  void fail(Throwable failure) {
    String here;
    String there;
    if (failure instanceof ProtocolViolation
        || failure instanceof BadJson
        || failure instanceof ImpossibleEvent) {
      String deed =
          failure instanceof ProtocolViolation
              ? failure.getMessage()
              : "sent something impossible ("
                  + PlainText.chat(String.valueOf(failure.getMessage()))
                  + ")";
      here = "The game was stopped: " + opponent + "'s Quint " + deed + ".";
      there = "it refused what yours sent, saying that it " + deed + ".";
    } else {
      LOG.error("A network game failed", failure);
      there = Objects.toString(failure.getMessage(), failure.toString()).replaceFirst("\\.?$", ".");
      here = "The game was stopped: " + there;
    }
    stop(there, new DisconnectReason(DisconnectReason.Cause.STOPPED, here + saved()));
  }

  void stop(String reason, DisconnectReason farewell) {
    Message words = new Message.Stop(PlainText.reason(reason));
    if (link != null && isVacant()) {
      send(words);
      dismiss(farewell);
    } else {
      part(words, farewell);
    }
  }

  /** Ends the session now, without a word to the other side. */
  void finish(DisconnectReason farewell) {
    if (finished) {
      return;
    }
    finished = true;
    DisconnectReason last = parting == null ? farewell : parting.farewell();
    detach();
    current().ifPresent(CurrentRound::close);
    role().close();
    transport.stop(() -> ended.complete(last));
  }

  /** Says last words, and stays long enough to repeat them if the link breaks just then. */
  private void part(Message words, DisconnectReason farewell) {
    if (link == null) {
      finish(farewell);
    } else if (!isLeaving()) {
      parting = new Parting(words, farewell);
      current().ifPresent(CurrentRound::close);
      send(words);
      transport.after(local.timing().linger(), () -> finish(farewell));
    }
  }

  /** The farewell is worded last, as the moves that came before the parting may end the game. */
  private void answerParting(Supplier<DisconnectReason> farewell) {
    afterMoves(
        () -> {
          if (parting == null) {
            send(new Message.Bye());
          }
          if (parting == null && isVacant()) {
            dismiss(farewell.get());
          } else {
            finish(farewell.get());
          }
        });
  }

  private void dismiss(DisconnectReason why) {
    detach();
    listener.notice(why.message() + " Still waiting for a guest.");
    role().lost();
  }

  /** A resignation that was made just before leaving must count. */
  private void afterMoves(Runnable task) {
    if (current == null || isLeaving()) {
      task.run();
    } else {
      transport.after(local.timing().linger(), task);
      current.lockstep().whenIdle(task);
    }
  }

  private void detach() {
    if (link != null) {
      link.close();
      link = null;
    }
    current().ifPresent(round -> round.lockstep().linkLost());
  }

  private boolean hasUnfinishedSave() {
    return current != null && !current.lockstep().isAgreed() && current.isSaved();
  }

  private String saved() {
    return hasUnfinishedSave() ? " The game is saved up to the last good move." : "";
  }

  private String advice() {
    return hasUnfinishedSave()
        ? " The game is saved, and the two of you can take it up again."
        : "";
  }
}

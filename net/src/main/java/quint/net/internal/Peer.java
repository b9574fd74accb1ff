package quint.net.internal;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.engine.BotFailure;
import quint.engine.ImpossibleEvent;
import quint.engine.Match;
import quint.net.internal.DisconnectReason.Cause;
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

/** A session's state: its link, its current round and how it ends. Used on its thread alone. */
final class Peer implements Link.Receiver {
  private static final Logger LOG = LoggerFactory.getLogger(Peer.class);

  private static final int CHAT_LINES_A_SECOND = 20;

  /** A peer that sends junk this often with no move in between would do so for ever. */
  private static final int MAX_UNREADABLE = 5;

  static {
    // Loading the JSON library takes a busy machine seconds, which must not count as silence.
    MessageJson.read(MessageJson.write(new Message.Challenge("", "", "", false)));
  }

  final LocalSide local;
  final Session.Listener listener;
  final Transport transport;
  final SessionKeys keys;
  final CompletableFuture<DisconnectReason> ended = new CompletableFuture<>();
  private final RateLimit chat = new RateLimit(CHAT_LINES_A_SECOND);
  private Function<NetworkRound, Match> beginRound;
  private @Nullable Role role;
  private @Nullable Link link;
  private @Nullable CurrentRound current;
  private @Nullable Goodbye goodbye;
  private Transport.Alarm reconnectTimeout = Transport.Alarm.NONE;
  private String opponent = "the other side";
  private int unreadable;
  private boolean begun;
  private boolean away;
  private boolean finished;

  /**
   * A {@code bye} or {@code stop} that has been sent, and that the other side has yet to answer.
   */
  private record Goodbye(Message message, DisconnectReason reason) {}

  Peer(LocalSide local, Session.Listener listener, Transport transport, SessionKeys keys) {
    this.local = local;
    this.listener = listener;
    this.transport = transport;
    this.keys = keys;
    this.beginRound = listener::begin;
    transport.onFailure(this::fail);
  }

  /** Has this function begin each round, in place of the listener. */
  void beginRoundsWith(Function<NetworkRound, Match> function) {
    beginRound = function;
  }

  void setRole(Role chosen) {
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
    return finished || goodbye != null;
  }

  /** Whether this is a host that has dealt to nobody yet, and so outlives a guest who goes. */
  private boolean isVacant() {
    return current == null && role instanceof Host;
  }

  /** Takes a link whose handshake is done. It replaces any other, which may be dead unnoticed. */
  void attach(Link fresh, String name) {
    detach();
    reconnectTimeout.cancel();
    link = fresh;
    opponent = name;
    fresh.accept(this);
    sync();
    if (away && !isLeaving()) {
      away = false;
      listener.connection(true);
    }
  }

  /** Moves on to another round. Its match starts once the two sides have exchanged syncs. */
  void enterRound(CurrentRound next) {
    current().ifPresent(CurrentRound::close);
    current = next;
    opponent = next.ticket().opponent();
    progressed();
  }

  Match begin(NetworkRound round) {
    begun = true;
    return beginRound.apply(round);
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
    } else if (chat.tryAcquire()) {
      send(new Message.Chat(text));
      listener.said(local.name(), text);
    } else {
      listener.notice("Not sent: too many lines at once.");
    }
  }

  @Override
  public void received(Link from, Message message) {
    if (message instanceof Message.Bye) {
      answerGoodbye(
          () -> new DisconnectReason(Cause.PEER_LEFT, opponent + " has left." + resumeNotice()));
    } else if (message instanceof Message.Stop stop) {
      String text = opponent + "'s Quint stopped the game: " + PlainText.reason(stop.text());
      answerGoodbye(() -> new DisconnectReason(Cause.STOPPED, text + savedNotice()));
    } else if (goodbye != null) {
      if (message instanceof Message.Sync) {
        current().ifPresent(last -> last.receive(message));
        send(goodbye.message());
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
    reconnectTimeout.cancel();
    reconnectTimeout =
        transport.after(
            limit, () -> finish(new DisconnectReason(Cause.LOST, lost + resumeNotice())));
  }

  void leave() {
    afterMoves(
        () ->
            sayGoodbye(
                new Message.Bye(), new DisconnectReason(Cause.LEFT, "You left." + resumeNotice())));
  }

  /** Stops the game, and tells both players why. */
  void fail(Throwable failure) {
    String here;
    String there;
    if (failure instanceof ProtocolViolation
        || failure instanceof BadJson
        || failure instanceof ImpossibleEvent) {
      String violation =
          failure instanceof ProtocolViolation
              ? failure.getMessage()
              : "sent something impossible ("
                  + PlainText.chat(String.valueOf(failure.getMessage()))
                  + ")";
      here = "The game was stopped: " + opponent + "'s Quint " + violation + ".";
      there = "it refused what yours sent, saying that it " + violation + ".";
    } else if (failure instanceof BotFailure bot) {
      // The seed would show the other side's cards, and the bot's output is not theirs to read.
      there = "the bot that played there has failed.";
      here =
          "The game was stopped: "
              + Objects.requireNonNullElse(bot.getCause(), bot).getMessage()
              + "\n";
    } else {
      LOG.error("A network game failed", failure);
      there = Objects.toString(failure.getMessage(), failure.toString()).replaceFirst("\\.?$", ".");
      here = "The game was stopped: " + there;
    }
    stop(there, new DisconnectReason(Cause.STOPPED, here + savedNotice()));
  }

  /** Stops the game with this text for the other side. A vacant host only sends its guest away. */
  void stop(String text, DisconnectReason reason) {
    Message message = new Message.Stop(PlainText.reason(text));
    if (link != null && isVacant()) {
      send(message);
      dismiss(reason);
    } else {
      sayGoodbye(message, reason);
    }
  }

  /** Ends the session now, without a word to the other side. */
  void finish(DisconnectReason reason) {
    if (finished) {
      return;
    }
    finished = true;
    DisconnectReason last = goodbye == null ? reason : goodbye.reason();
    detach();
    current().ifPresent(CurrentRound::close);
    role().close();
    transport.stop(() -> ended.complete(last));
  }

  /** Sends a last message, and stays long enough to repeat it if the link breaks just then. */
  private void sayGoodbye(Message message, DisconnectReason reason) {
    if (link == null) {
      finish(reason);
    } else if (!isLeaving()) {
      goodbye = new Goodbye(message, reason);
      current().ifPresent(CurrentRound::close);
      send(message);
      transport.after(local.timing().linger(), () -> finish(reason));
    }
  }

  /** The reason is worded last, as the moves that came before the goodbye may end the game. */
  private void answerGoodbye(Supplier<DisconnectReason> reason) {
    afterMoves(
        () -> {
          if (goodbye == null) {
            send(new Message.Bye());
          }
          if (goodbye == null && isVacant()) {
            dismiss(reason.get());
          } else {
            finish(reason.get());
          }
        });
  }

  /** Drops a guest who goes before the first deal, and waits for another. */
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

  private String savedNotice() {
    return hasUnfinishedSave() ? " The game is saved up to the last good move." : "";
  }

  private String resumeNotice() {
    return hasUnfinishedSave()
        ? " The game is saved, and the two of you can take it up again."
        : "";
  }
}

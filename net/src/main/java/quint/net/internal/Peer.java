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
import quint.saves.internal.BadJson;

/** A session as its own thread sees it: one link at a time, one round at a time, and one ending. */
final class Peer implements Link.Receiver {
  private static final Logger LOG = LoggerFactory.getLogger(Peer.class);

  /** How long last words may take to be heard. */
  private static final Duration LINGER = Duration.ofSeconds(2);

  private static final int CHAT_LINES_A_SECOND = 20;

  private final Machine machine;
  private final Session.Listener listener;
  private final Threads threads = new Threads(this::fail);
  private final CompletableFuture<Farewell> ended = new CompletableFuture<>();
  private final Allowance chat = new Allowance(CHAT_LINES_A_SECOND);
  private @Nullable Role role;
  private @Nullable Link link;
  private @Nullable Sitting sitting;
  private @Nullable Parting parting;
  private Threads.Alarm patience = Threads.Alarm.NONE;
  private String opponent = "The other side";
  private boolean away;
  private boolean finished;

  /** Last words that have yet to be answered. */
  private record Parting(Message words, Farewell farewell) {}

  Peer(Machine machine, Session.Listener listener) {
    this.machine = machine;
    this.listener = listener;
  }

  Machine machine() {
    return machine;
  }

  Session.Listener listener() {
    return listener;
  }

  Threads threads() {
    return threads;
  }

  CompletableFuture<Farewell> ended() {
    return ended;
  }

  void actAs(Role chosen) {
    role = chosen;
  }

  Role role() {
    return Objects.requireNonNull(role);
  }

  Optional<Sitting> sitting() {
    return Optional.ofNullable(sitting);
  }

  int round() {
    return sitting == null ? 0 : sitting.ticket().round();
  }

  /** Whether the session is ending or has ended, so that nothing new should begin. */
  boolean isLeaving() {
    return finished || parting != null;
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
  void sit(Sitting next) {
    sitting().ifPresent(Sitting::close);
    sitting = next;
    opponent = next.ticket().opponent();
    progressed();
    sync();
  }

  void sync() {
    send(sitting == null ? new Message.Sync(0, 0, "") : sitting.lockstep().position());
  }

  /** Sends nothing while there is no link: whatever matters is sent again after the next sync. */
  void send(Message message) {
    if (link != null) {
      link.send(message);
    }
  }

  void progressed() {
    if (link != null) {
      link.progressed();
    }
  }

  void say(String typed) {
    String text = Words.chat(typed);
    if (text.isEmpty() || isLeaving()) {
      return;
    }
    if (link == null) {
      listener.notice("Not sent, because there is no connection.");
    } else if (chat.spend()) {
      send(new Message.Chat(text));
      listener.said(machine.name(), text);
    } else {
      listener.notice("Not sent: too many lines at once.");
    }
  }

  @Override
  public void received(Link from, Message message) {
    if (message instanceof Message.Bye) {
      answerParting(
          () -> new Farewell(Farewell.Cause.PEER_LEFT, opponent + " has left." + advice()));
    } else if (message instanceof Message.Stop stop) {
      String reason = opponent + "'s Quint stopped the game: " + Words.reason(stop.reason());
      answerParting(() -> new Farewell(Farewell.Cause.STOPPED, reason + saved()));
    } else if (parting != null) {
      if (message instanceof Message.Sync) {
        sitting().ifPresent(last -> last.receive(message));
        send(parting.words());
      }
    } else if (message instanceof Message.Chat line) {
      listener.said(opponent, Words.chat(line.text()));
    } else {
      sitting().ifPresent(current -> current.receive(message));
      role().receive(message);
    }
  }

  @Override
  public void dropped(Link from, Exception cause) {
    LOG.info("The link to {} broke: {}", opponent, cause.toString());
    detach();
    if (sitting != null && !isLeaving()) {
      away = true;
      listener.connection(false);
    }
    if (sitting != null || !role().awaitsAnother()) {
      startWaiting();
    }
    role().lost();
  }

  /** Gives up unless a link is attached in time. */
  void startWaiting() {
    Duration limit = machine.timing().patience();
    String lost =
        "The connection to " + opponent + " did not come back within " + limit.toSeconds() + " s.";
    patience.cancel();
    patience =
        threads.after(limit, () -> finish(new Farewell(Farewell.Cause.LOST, lost + advice())));
  }

  void leave() {
    afterMoves(
        () -> part(new Message.Bye(), new Farewell(Farewell.Cause.LEFT, "You left." + advice())));
  }

  /** Stops the game, and tells both players why. */
  void fail(Throwable failure) {
    String here;
    String there;
    if (failure instanceof Foul
        || failure instanceof BadJson
        || failure instanceof ImpossibleEvent) {
      String deed =
          failure instanceof Foul
              ? failure.getMessage()
              : "sent something impossible ("
                  + Words.chat(String.valueOf(failure.getMessage()))
                  + ")";
      here = "The game was stopped: " + opponent + "'s Quint " + deed + ".";
      there = "it refused what yours sent, saying that it " + deed + ".";
    } else {
      LOG.error("A network game failed", failure);
      there = Objects.toString(failure.getMessage(), failure.toString()).replaceFirst("\\.?$", ".");
      here = "The game was stopped: " + there;
    }
    stop(there, new Farewell(Farewell.Cause.STOPPED, here + saved()));
  }

  void stop(String reason, Farewell farewell) {
    if (link != null && sitting == null && role().awaitsAnother()) {
      send(new Message.Stop(reason));
      dismiss(farewell);
    } else {
      part(new Message.Stop(reason), farewell);
    }
  }

  /** Ends the session now, without a word to the other side. */
  void finish(Farewell farewell) {
    if (finished) {
      return;
    }
    finished = true;
    Farewell last = parting == null ? farewell : parting.farewell();
    detach();
    sitting().ifPresent(Sitting::close);
    role().close();
    threads.stop(() -> ended.complete(last));
  }

  /** Says last words, and stays long enough to repeat them if the link breaks just then. */
  private void part(Message words, Farewell farewell) {
    if (link == null) {
      finish(farewell);
    } else if (!isLeaving()) {
      parting = new Parting(words, farewell);
      sitting().ifPresent(Sitting::close);
      send(words);
      threads.after(LINGER, () -> finish(farewell));
    }
  }

  /** The farewell is worded last, as the moves that came before the parting may end the game. */
  private void answerParting(Supplier<Farewell> farewell) {
    afterMoves(
        () -> {
          send(new Message.Bye());
          if (parting == null && sitting == null && role().awaitsAnother()) {
            dismiss(farewell.get());
          } else {
            finish(farewell.get());
          }
        });
  }

  private void dismiss(Farewell why) {
    detach();
    listener.notice(why.message() + " Still waiting for a guest.");
    role().lost();
  }

  /** A resignation that was made just before leaving must count. */
  private void afterMoves(Runnable task) {
    if (sitting == null || isLeaving()) {
      task.run();
    } else {
      threads.after(LINGER, task);
      sitting.lockstep().whenIdle(task);
    }
  }

  private void detach() {
    if (link != null) {
      link.close();
      link = null;
    }
    sitting().ifPresent(current -> current.lockstep().linkLost());
  }

  private boolean hasUnfinishedSave() {
    return sitting != null && !sitting.lockstep().isAgreed() && machine.autosaves().isPresent();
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

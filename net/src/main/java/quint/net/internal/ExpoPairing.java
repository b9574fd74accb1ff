package quint.net.internal;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.discovery.BackgroundTasks;
import quint.net.internal.discovery.FoundHost;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.SessionKeys;
import quint.net.internal.transport.CannotListen;

/**
 * Pairs two machines with no input. Each hosts under a random id and watches for the other, and the
 * one with the higher id gives up hosting and joins. A failed try draws a new id and is repeated
 * later, so a pair that can connect in only one direction soon finds it. It closes a session that
 * is left idle. Thread-safe.
 */
public final class ExpoPairing implements AutoCloseable {
  public static final int USUAL_IDLE_SECONDS = 90;

  private static final Duration RESULT_SHOWN = Duration.ofSeconds(20);

  /** Sorts before any other id, so that a booth that is awake always joins one that rests. */
  private static final String RESTING = "-";

  private final LocalSide local;
  private final InetSocketAddress bind;
  private final Pack pack;
  private final Duration idle;
  private final Network.Activity browsing;
  private final Set<String> tried = new HashSet<>();
  private volatile List<FoundHost> found = List.of();
  private @Nullable Search search;
  private boolean closed;

  /**
   * Listens on the given port while that is free, and else on any. A game in which nobody moves for
   * the {@code idle} time is left.
   */
  public ExpoPairing(LocalSide local, InetSocketAddress bind, Pack pack, Duration idle) {
    this.local = local.atBooth();
    this.bind = bind;
    this.pack = NewGameOffer.requireTwo(pack);
    this.idle = idle;
    this.browsing = local.network().browse(bind.getAddress(), this::onHostsFound);
  }

  /**
   * Looks for another booth. Call it again once the session has ended.
   *
   * @return the session, just before its first round begins; fails with {@link CannotListen}
   */
  public synchronized CompletableFuture<Session> pair(Session.Listener listener) {
    return start(new Search(listener, true));
  }

  /** Like {@link #pair}, but two booths that are both resting stay apart until one is woken. */
  public synchronized CompletableFuture<Session> rest(Session.Listener listener) {
    return start(new Search(listener, false));
  }

  /** Ends the resting, since a visitor has come. */
  public synchronized void wake() {
    if (search != null && !search.awake) {
      search.awake = true;
      search.id = SessionKeys.id();
      search.joinIfDue();
    }
  }

  private CompletableFuture<Session> start(Search next) {
    search = next;
    if (closed) {
      next.paired.cancel(false);
    } else {
      next.host();
    }
    return next.paired;
  }

  /** Stops looking. A session that has been paired is its user's to close. */
  @Override
  public synchronized void close() {
    closed = true;
    browsing.stop();
    if (search != null && search.paired.cancel(false) && search.attempt != null) {
      search.attempt.close();
    }
  }

  /** Takes no lock on discovery's thread, which may hold one that hosting needs. */
  private void onHostsFound(List<FoundHost> hosts) {
    found = hosts;
    BackgroundTasks.run(this::checkHosts);
  }

  private synchronized void checkHosts() {
    if (search != null) {
      search.joinIfDue();
    }
  }

  private synchronized void allowRetry(String id) {
    tried.remove(id);
    checkHosts();
  }

  /**
   * One search for the other booth, by hosting and joining in turn. Guarded by the pairing's lock.
   */
  private final class Search {
    private final Session.Listener listener;
    private final CompletableFuture<Session> paired = new CompletableFuture<>();
    private @Nullable Session attempt;
    private @Nullable FoundHost target;
    private String id = "";
    private boolean awake;

    Search(Session.Listener listener, boolean awake) {
      this.awake = awake;
      this.listener = listener;
    }

    void host() {
      id = (awake ? "" : RESTING) + SessionKeys.id();
      target = null;
      tried.retainAll(found.stream().map(host -> host.announcement().id()).toList());
      tried.add(id);
      try {
        follow(listen(), this::afterHosting);
        joinIfDue();
      } catch (CannotListen failure) {
        paired.completeExceptionally(failure);
      }
    }

    /** Stops hosting if there is a booth to join; {@link #afterHosting} then joins it. */
    void joinIfDue() {
      for (FoundHost other : found) {
        Announcement announcement = other.announcement();
        if (awake
            && attempt != null
            && target == null
            && !paired.isDone()
            && announcement.expo()
            && announcement.id().compareTo(id) < 0
            && tried.add(announcement.id())) {
          target = other;
          attempt.close();
        }
      }
    }

    private void afterHosting() {
      if (target == null) {
        host();
      } else {
        String other = target.announcement().id();
        follow(
            Session.join(newPeer(), target.address(), "", Guest::join), () -> afterFailing(other));
      }
    }

    /** Hosts for long enough to be found by the other booth, before it tries that one again. */
    private void afterFailing(String other) {
      host();
      long pause = local.timing().connect().multipliedBy(3).toMillis();
      CompletableFuture.delayedExecutor(pause, TimeUnit.MILLISECONDS, BackgroundTasks::run)
          .execute(() -> allowRetry(other));
    }

    private Session listen() throws CannotListen {
      try {
        return listen(bind);
      } catch (CannotListen busy) {
        return listen(new InetSocketAddress(bind.getAddress(), 0));
      }
    }

    private Session listen(InetSocketAddress at) throws CannotListen {
      Announcement announcement = new Announcement(id, local.name(), pack.name(), false, true);
      return Session.host(
          newPeer(), at, NewGameOffer.open(pack), game -> Optional.of(announcement));
    }

    private Peer newPeer() {
      Peer peer = new Peer(local, listener, local.transport(), new SessionKeys());
      peer.beginRoundsWith(this::begin);
      return peer;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A session's end never fails.
    private void follow(Session session, Runnable ifUnpaired) {
      attempt = session;
      session
          .ended()
          .thenRun(
              () -> {
                synchronized (ExpoPairing.this) {
                  if (!paired.isDone()) {
                    ifUnpaired.run();
                  }
                }
              });
    }

    /** The first round completes the pairing. Every round is left if it stays idle. */
    private Match begin(NetworkRound round) {
      Session session;
      synchronized (ExpoPairing.this) {
        session = Objects.requireNonNull(attempt);
        paired.complete(session);
      }
      Match match = listener.begin(round);
      match.listen(
          new Match.Listener() {
            @Override
            public void waiting(Game game) {
              session.closeIn(idle);
            }

            @Override
            public void ended(Transcript game) {
              session.closeIn(idle.compareTo(RESULT_SHOWN) < 0 ? idle : RESULT_SHOWN);
            }
          });
      return match;
    }
  }
}

package quint.net.internal;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.net.internal.DisconnectReason.Cause;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.SessionKeys;
import quint.net.internal.transport.CannotListen;
import quint.net.internal.transport.Timing;
import quint.net.internal.transport.Transport;
import quint.saves.internal.GameFile;

/**
 * Two players' time together: connecting, any number of rounds, chat, and reconnecting in between.
 *
 * <p>Any thread may call any method, and none waits for the network. The listener, the match and
 * the match's listeners are all called on the session's own thread.
 */
public final class Session implements AutoCloseable {

  private static final DisconnectReason LEFT = new DisconnectReason(Cause.LEFT, "You left.");

  /** Well over the time that leaving takes when the other side no longer answers. */
  private static final int LEAVING_SECONDS = 15;

  private final Peer peer;
  private final Optional<InetSocketAddress> bound;
  private Transport.Alarm closing = Transport.Alarm.NONE;

  /**
   * Follows a session. All text in these calls is on one line, and should be shown as plain text.
   */
  public interface Listener {
    /** A round begins. Return {@link NetworkRound#match}, with your listeners added. */
    Match begin(NetworkRound round);

    /**
     * The guest may pick a deck, and the first deal waits for it. The second seat has the one that
     * the host suggests. The result is cancelled if it is no longer wanted. If it fails, the
     * session ends with that message.
     */
    default CompletableFuture<Deck> pickDeck(Pack pack) {
      return CompletableFuture.completedFuture(pack.setup().decks().get(1));
    }

    /** A guest has come, and the first deal waits for their deck. */
    default void guestIsPicking(String name) {}

    /** The round is over, and the other side has confirmed the same game. */
    default void agreed(Transcript game) {}

    /**
     * The connection has broken, or is back, after a round has begun. Answers that are given
     * meanwhile are kept.
     */
    default void connection(boolean up) {}

    /** A line of chat, from either side. */
    default void said(String name, String text) {}

    /** The other side would like another game: see {@link Session#rematch}. */
    default void rematchOffered() {}

    /** Something that the player should know, such as that the game can't be saved. */
    default void notice(String sentence) {}
  }

  private Session(Peer peer, Optional<InetSocketAddress> bound) {
    this.peer = peer;
    this.bound = bound;
  }

  /**
   * Listens for a guest, and announces that unless it is on loopback alone. This takes a moment,
   * and reads the save if that is what is offered.
   *
   * @param bind port 0 picks a free one
   * @throws BadInput if the save can't be read
   */
  public static Session host(
      LocalSide local, InetSocketAddress bind, Offer offer, Listener listener) throws CannotListen {
    return host(local, bind, offer, listener, local.transport(), new SessionKeys());
  }

  /** Hosts over a given transport and with given keys, to replay an exchange or to fuzz one. */
  public static Session host(
      LocalSide local,
      InetSocketAddress bind,
      Offer offer,
      Listener listener,
      Transport transport,
      SessionKeys keys)
      throws CannotListen {
    Peer peer = new Peer(local, listener, transport, keys);
    boolean unseen = bind.getAddress().isLoopbackAddress();
    return host(
        peer,
        bind,
        offer,
        game -> unseen ? Optional.empty() : Optional.of(game.announcement(local.name())));
  }

  static Session host(
      Peer peer,
      InetSocketAddress bind,
      Offer offer,
      Function<NewGameOffer, Optional<Announcement>> announcing)
      throws CannotListen {
    try {
      NewGameOffer game;
      Consumer<Host> prepare;
      if (offer instanceof SavedRound saved) {
        GameFile file = saved.open(peer.local.packs());
        game = NewGameOffer.open(file.pack());
        prepare = host -> host.resume(saved, file);
      } else {
        game = (NewGameOffer) offer;
        prepare = host -> {};
      }
      Host host = new Host(peer, bind, game, announcing.apply(game));
      peer.setRole(host);
      peer.transport.execute(
          () -> {
            prepare.accept(host);
            host.open();
          });
      return new Session(peer, Optional.of(host.bound()));
    } catch (CannotListen | RuntimeException failure) {
      peer.transport.stop(() -> {});
      throw failure;
    }
  }

  /**
   * Connects to a host, for a new game or for one that both sides have left unfinished. If that
   * fails, {@link #ended} says why.
   *
   * @param password ignored unless the host wants one
   */
  public static Session join(LocalSide local, Address address, String password, Listener listener) {
    return join(local, address, password, listener, local.transport(), new SessionKeys());
  }

  /** Joins over a given transport and with given keys, to replay an exchange or to fuzz one. */
  public static Session join(
      LocalSide local,
      Address address,
      String password,
      Listener listener,
      Transport transport,
      SessionKeys keys) {
    return join(new Peer(local, listener, transport, keys), address, password, Guest::join);
  }

  /**
   * Connects to the host of a saved game, trying for as long as {@link Timing#patience} allows.
   *
   * @throws BadInput if the save can't be read
   */
  public static Session join(
      LocalSide local, Address address, SavedRound saved, Listener listener) {
    GameFile game = saved.open(local.packs());
    Peer peer = new Peer(local, listener, local.transport(), new SessionKeys());
    return join(peer, address, "", guest -> guest.resume(saved, game));
  }

  static Session join(Peer peer, Address address, String password, Consumer<Guest> start) {
    Guest guest = new Guest(peer, address, password);
    peer.setRole(guest);
    peer.transport.execute(() -> start.accept(guest));
    return new Session(peer, Optional.empty());
  }

  /** Where this side listens, if it is the host. See {@link Network#adaptersOf}. */
  public Optional<InetSocketAddress> bound() {
    return bound;
  }

  /** Sends a line of chat. */
  public void say(String text) {
    peer.transport.execute(() -> peer.say(text));
  }

  /** Gives up the round, whoever's turn it is. */
  public void resign() {
    peer.transport.execute(() -> peer.current().ifPresent(round -> round.lockstep().resign()));
  }

  /** Offers another game once this one is over, or accepts the offer. */
  public void rematch() {
    peer.transport.execute(() -> peer.current().ifPresent(CurrentRound::offerRematch));
  }

  /** Completes once the session is over, its saves are closed and its port is free. */
  public CompletableFuture<DisconnectReason> ended() {
    return peer.ended.copy();
  }

  /** Leaves, or cancels connecting. An unfinished game stays saved. */
  @Override
  public void close() {
    peer.transport.execute(peer::leave);
  }

  /** Closes the session. The result completes once the saves are closed, or after a time limit. */
  public CompletableFuture<DisconnectReason> leave() {
    close();
    return ended().completeOnTimeout(LEFT, LEAVING_SECONDS, TimeUnit.SECONDS);
  }

  /** Sets when to leave, in place of any earlier time. Call it on the session's thread. */
  void closeIn(Duration delay) {
    closing.cancel();
    closing = peer.transport.after(delay, peer::leave);
  }

  /** Ends as a killed process would, without a word to the other side. */
  void kill() {
    peer.transport.execute(() -> peer.finish(LEFT));
  }
}

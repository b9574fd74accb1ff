package quint.net.internal;

import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.saves.internal.GameFile;

/**
 * Two players' time together: connecting, any number of rounds, chat, and reconnecting in between.
 *
 * <p>Any thread may call any method, and none waits for the network. The listener, the match and
 * the match's listeners are all called on the session's own thread.
 */
public final class Session implements AutoCloseable {
  /** The most characters of a player's name that are kept. */
  public static final int NAME_LENGTH = 24;

  /** The most characters of a line of chat that are kept. */
  public static final int CHAT_LENGTH = 200;

  private final Peer peer;
  private final Optional<InetSocketAddress> bound;

  /**
   * Follows a session. All text in these calls is on one line, and should be shown as plain text.
   */
  public interface Listener {
    /** A round begins. Return {@link Round#match}, with your listeners added. */
    Match begin(Round round);

    /** The round is over, and the other side has confirmed the same game. */
    default void agreed(Transcript game) {}

    /** The connection has broken, or is back. Answers that are given meanwhile are kept. */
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
      Machine machine, InetSocketAddress bind, Offer offer, Listener listener) throws CannotListen {
    Hosting hosting;
    Consumer<Host> prepare;
    if (offer instanceof SavedRound saved) {
      GameFile game = saved.open(machine.packs());
      hosting = Hosting.open(game.pack());
      prepare = host -> host.resume(saved, game);
    } else {
      hosting = (Hosting) offer;
      prepare = host -> {};
    }
    boolean locked = !hosting.password().isEmpty();
    Optional<Poster> poster =
        bind.getAddress().isLoopbackAddress()
            ? Optional.empty()
            : Optional.of(
                new Poster(Secrets.id(), machine.name(), hosting.pack().name(), locked, false));
    return host(machine, bind, hosting, poster, listener, prepare);
  }

  static Session host(
      Machine machine,
      InetSocketAddress bind,
      Hosting hosting,
      Optional<Poster> poster,
      Listener listener,
      Consumer<Host> prepare)
      throws CannotListen {
    Peer peer = new Peer(machine, listener);
    try {
      Host host = new Host(peer, bind, hosting, poster);
      peer.actAs(host);
      peer.threads()
          .execute(
              () -> {
                prepare.accept(host);
                host.open();
              });
      return new Session(peer, Optional.of(host.bound()));
    } catch (CannotListen failure) {
      peer.threads().stop(() -> {});
      throw failure;
    }
  }

  /**
   * Connects to a host, for a new game or for one that both sides have left unfinished. If that
   * fails, {@link #ended} says why.
   *
   * @param password ignored unless the host wants one
   */
  public static Session join(Machine machine, Address address, String password, Listener listener) {
    return join(machine, address, password, listener, Guest::join);
  }

  /**
   * Connects to the host of a saved game, trying for as long as the machine's patience lasts.
   *
   * @throws BadInput if the save can't be read
   */
  public static Session join(
      Machine machine, Address address, SavedRound saved, Listener listener) {
    GameFile game = saved.open(machine.packs());
    return join(machine, address, "", listener, guest -> guest.resume(saved, game));
  }

  private static Session join(
      Machine machine, Address address, String password, Listener listener, Consumer<Guest> start) {
    Peer peer = new Peer(machine, listener);
    Guest guest = new Guest(peer, address, password);
    peer.actAs(guest);
    peer.threads().execute(() -> start.accept(guest));
    return new Session(peer, Optional.empty());
  }

  /** Where this side listens, if it is the host. See {@link Network#adaptersOf}. */
  public Optional<InetSocketAddress> bound() {
    return bound;
  }

  /** Sends a line of chat. */
  public void say(String text) {
    peer.threads().execute(() -> peer.say(text));
  }

  /** Gives up the round, whoever's turn it is. */
  public void resign() {
    peer.threads().execute(() -> peer.sitting().ifPresent(round -> round.lockstep().resign()));
  }

  /** Offers another game once this one is over, or accepts the offer. */
  public void rematch() {
    peer.threads().execute(() -> peer.sitting().ifPresent(Sitting::offerRematch));
  }

  /** Completes once the session is over, its saves are closed and its port is free. */
  public CompletableFuture<Farewell> ended() {
    return peer.ended().copy();
  }

  /** Leaves, or cancels connecting. An unfinished game stays saved. */
  @Override
  public void close() {
    peer.threads().execute(peer::leave);
  }

  /** Ends as a killed process would, without a word to the other side. */
  void vanish() {
    peer.threads().execute(() -> peer.finish(new Farewell(Farewell.Cause.LEFT, "You left.")));
  }
}

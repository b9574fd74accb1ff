package quint.net.internal;

import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.Greeting;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.protocol.SessionKeys;
import quint.net.internal.protocol.UnreadableMessage;
import quint.net.internal.transport.CannotListen;
import quint.net.internal.transport.Link;
import quint.net.internal.transport.RateLimit;
import quint.net.internal.transport.Transport;
import quint.saves.internal.GameFile;

/**
 * The side that listens: it decides who gets the seat, and announces itself while that is empty.
 */
final class Host implements Role {
  private static final Message.Refuse FULL =
      new Message.Refuse(Message.Refuse.FULL, "the seat is taken");
  private static final Message.Refuse PASSWORD =
      new Message.Refuse(Message.Refuse.PASSWORD, "the password is wrong");
  private static final Message.Refuse UNKNOWN_GAME =
      new Message.Refuse(Message.Refuse.UNKNOWN_GAME, "there is no save of that game");

  private static final Message.Refuse NO_SAVE =
      new Message.Refuse(
          Message.Refuse.NO_SAVE,
          "it is continuing a game of which you have no save. Ask the host to start a new game.");

  private final Peer peer;
  private final NewGameOffer offer;
  private final Optional<Announcement> announcement;

  private final String password;
  private final HostDeal deal;
  private final Transport.Port port;
  private final RateLimit notices = new RateLimit(1);
  private Network.@Nullable Activity announcing;
  private @Nullable ResumeTicket seated;

  /** A host with no announcement doesn't announce itself. */
  Host(Peer peer, InetSocketAddress bind, NewGameOffer offer, Optional<Announcement> announcement)
      throws CannotListen {
    this.peer = peer;
    this.offer = offer;
    this.announcement = announcement;

    this.password = SessionKeys.stretch(offer.password(), peer.keys.publicKey());
    this.deal = new HostDeal(peer, offer);
    this.port = peer.transport.listen(bind, new PendingConnections(this)::newHandshake);
  }

  InetSocketAddress bound() {
    return port.address();
  }

  /** Keeps the seat for the guest of a saved game. */
  void resume(SavedRound saved, GameFile game) {
    seated = saved.ticket().at(address());
    peer.enterRound(new CurrentRound(peer, seated, game));
  }

  void open() {
    port.open().run();
    lost();
  }

  @Override
  public void receive(Message message) {
    deal.receive(message, ticket());
  }

  @Override
  public void deal() {
    deal.commit(ticket());
  }

  @Override
  public void lost() {
    if (peer.round() == 0) {
      seated = null;
    }
    if (announcing == null && announcement.isPresent() && !peer.isLeaving()) {
      announcing = peer.local.network().announce(announcement.get(), bound());
    }
  }

  @Override
  public void close() {
    stopAnnouncing();
  }

  private void stopAnnouncing() {
    if (announcing != null) {
      announcing.stop();
      announcing = null;
    }
  }

  Message.Challenge challenge() {
    return new Message.Challenge(
        peer.local.name(), peer.keys.publicKey(), peer.keys.nonce(), !password.isEmpty());
  }

  /** Seats the guest, or tells it why not. */
  void admit(Link link, Greeting greeting, Message.Proof proof) {
    Optional<Message.Refuse> refusal =
        seated == null ? fillSeat(greeting, proof) : returnSeat(greeting, proof);
    if (refusal.isPresent()) {
      link.send(refusal.get());
      link.close();
      return;
    }
    ResumeTicket ticket = ticket();
    deal.guestKnows(greeting.hello().revision());
    stopAnnouncing();
    link.send(new Message.Welcome(greeting.hostProof(ticket.token())));
    peer.attach(link, ticket.opponent());
  }

  /** A player who is waiting wants to know why nobody comes. One who is playing does not. */
  void turnedAway(UnreadableMessage why) {
    if (seated == null && notices.tryAcquire()) {
      peer.listener.notice("Turned away a connection: " + why.getMessage() + ".");
    }
  }

  private Optional<Message.Refuse> fillSeat(Greeting greeting, Message.Proof proof) {
    if (proof.fresh().isEmpty()) {
      return resumeFor(greeting, proof) ? Optional.empty() : Optional.of(UNKNOWN_GAME);
    }
    Optional<String> token = freshToken(greeting, proof);
    if (token.isEmpty()) {
      return Optional.of(PASSWORD);
    }
    if (!offer.resumes() || !resumeFor(greeting, proof)) {
      seated = new ResumeTicket(token.get(), true, nameIn(greeting), address());
    }
    return Optional.empty();
  }

  /**
   * A seat goes back to whoever proves its token. A guest who was killed before it could save has
   * none, so until it has confirmed the first deal, its name and the password will do.
   */
  private Optional<Message.Refuse> returnSeat(Greeting greeting, Message.Proof proof) {
    if (claimOf(ticket(), greeting, proof).isPresent()) {
      return Optional.empty();
    }
    CurrentRound round = peer.current().orElse(null);
    if (round == null
        || peer.isConnected()
        || proof.fresh().isEmpty()
        || !nameIn(greeting).equals(ticket().opponent())) {
      return Optional.of(FULL);
    } else if (!round.isUnconfirmed()) {
      return Optional.of(round.isWaitingToResume() ? refuseForLackOfSave() : FULL);
    }
    Optional<String> token = freshToken(greeting, proof);
    token.ifPresent(round::reissue);
    return token.isPresent() ? Optional.empty() : Optional.of(PASSWORD);
  }

  private Message.Refuse refuseForLackOfSave() {
    if (notices.tryAcquire()) {
      peer.listener.notice(
          ticket().opponent()
              + " tried to join, but has no save of this game and can't go on with it. Leave it, and host a new game.");
    }
    return NO_SAVE;
  }

  /** The token of a new session, if the guest has proved it and so knows the password. */
  private Optional<String> freshToken(Greeting greeting, Message.Proof proof) {
    return Optional.of(peer.keys.token(greeting.hello().key(), password))
        .filter(token -> SessionKeys.same(greeting.guestProof(token), proof.fresh()));
  }

  private static String nameIn(Greeting greeting) {
    return PlainText.name(greeting.hello().name());
  }

  private ResumeTicket ticket() {
    return peer.current().map(CurrentRound::ticket).orElse(Objects.requireNonNull(seated));
  }

  /** Goes on with a game that both sides have saved, and says whether there was one. */
  private boolean resumeFor(Greeting greeting, Message.Proof proof) {
    boolean insists = proof.fresh().isEmpty();
    if (proof.claims().isEmpty()) {
      return false;
    }
    for (SavedRound saved : SavedRound.recent(peer.local, true)) {
      Optional<Message.Claim> claim = claimOf(saved.ticket(), greeting, proof);
      if (claim.isPresent() && (insists || !claim.get().over() || !saved.isOver())) {
        try {
          GameFile game = saved.open(peer.local.packs());
          if (insists || offer.wouldResume(game)) {
            resume(saved, game);
            return true;
          }
        } catch (BadInput unusable) {
          peer.listener.notice("A saved game can't be taken up: " + unusable.getMessage());
        }
      }
    }
    return false;
  }

  private static Optional<Message.Claim> claimOf(
      ResumeTicket ticket, Greeting greeting, Message.Proof proof) {
    String expected = greeting.guestProof(ticket.token());
    return Stream.concat(
            Stream.of(new Message.Claim(proof.fresh(), false)), proof.claims().stream())
        .filter(claim -> SessionKeys.same(expected, claim.proof()))
        .findFirst();
  }

  private Address address() {
    return Address.of(bound().getAddress(), bound().getPort());
  }
}

package quint.net.internal;

import io.netty.channel.Channel;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.saves.internal.GameFile;

/** The side that listens: it decides who gets the seat, and is known while the seat is empty. */
final class Host implements Role {
  private final Peer peer;
  private final Hosting hosting;
  private final Optional<Poster> poster;
  private final Secrets secrets = new Secrets();
  private final String password;
  private final Dealer dealer;
  private final Channel door;
  private final InetSocketAddress bound;
  private Network.@Nullable Activity announcement;
  private @Nullable Ticket seated;

  /** A host with no poster doesn't announce itself. */
  Host(Peer peer, InetSocketAddress bind, Hosting hosting, Optional<Poster> poster)
      throws CannotListen {
    this.peer = peer;
    this.hosting = hosting;
    this.poster = poster;
    this.password = Secrets.stretch(hosting.password(), secrets.publicKey());
    this.dealer = new Dealer(peer, hosting);
    this.door = new Door(peer, this::challenge, this::admit).open(bind);
    int port = ((InetSocketAddress) door.localAddress()).getPort();
    this.bound = new InetSocketAddress(bind.getAddress(), port);
  }

  InetSocketAddress bound() {
    return bound;
  }

  /** Keeps the seat for the guest of a saved game. */
  void resume(SavedRound saved, GameFile game) {
    seated = saved.ticket().at(address());
    peer.sit(new Sitting(peer, seated, game));
  }

  void open() {
    door.config().setAutoRead(true);
    lost();
  }

  @Override
  public void receive(Message message) {
    dealer.receive(message, Objects.requireNonNull(seated));
  }

  @Override
  public void deal() {
    dealer.offer(Objects.requireNonNull(seated));
  }

  @Override
  public void lost() {
    if (peer.round() == 0) {
      seated = null;
    }
    if (announcement == null && poster.isPresent() && !peer.isLeaving()) {
      announcement = peer.machine().network().announce(poster.get(), bound);
    }
  }

  @Override
  public boolean awaitsAnother() {
    return true;
  }

  @Override
  public void close() {
    if (announcement != null) {
      announcement.stop();
      announcement = null;
    }
  }

  private Message.Challenge challenge() {
    return new Message.Challenge(
        peer.machine().name(), secrets.publicKey(), Secrets.random(), !password.isEmpty());
  }

  private Optional<Message.Refuse> admit(Link link, Greeting greeting, Message.Proof proof) {
    if (seated == null) {
      Optional<Message.Refuse> refusal = fillSeat(greeting, proof);
      if (refusal.isPresent()) {
        return refusal;
      }
    } else if (claimOf(seated, greeting, proof).isEmpty()) {
      return Optional.of(Message.Refuse.FULL);
    }
    Ticket ticket = Objects.requireNonNull(seated);
    close();
    link.raiseLimit();
    link.send(new Message.Welcome(greeting.hostProof(ticket.token())));
    peer.attach(link, ticket.opponent());
    return Optional.empty();
  }

  private Optional<Message.Refuse> fillSeat(Greeting greeting, Message.Proof proof) {
    if (proof.fresh().isEmpty()) {
      return resumeFor(greeting, proof)
          ? Optional.empty()
          : Optional.of(Message.Refuse.UNKNOWN_GAME);
    }
    String token = secrets.token(greeting.hello().key(), password);
    if (!Secrets.same(greeting.guestProof(token), proof.fresh())) {
      return Optional.of(Message.Refuse.PASSWORD);
    }
    if (!hosting.resumes() || !resumeFor(greeting, proof)) {
      seated = new Ticket(token, true, 0, Words.name(greeting.hello().name()), address());
    }
    return Optional.empty();
  }

  /** Goes on with a game that both sides have saved, and says whether there was one. */
  private boolean resumeFor(Greeting greeting, Message.Proof proof) {
    boolean insists = proof.fresh().isEmpty();
    for (SavedRound saved : proof.claims().isEmpty() ? List.<SavedRound>of() : recent()) {
      Optional<Message.Claim> claim = claimOf(saved.ticket(), greeting, proof);
      if (claim.isPresent() && (insists || !claim.get().over() || !saved.isOver())) {
        try {
          GameFile game = saved.open(peer.machine().packs());
          if (insists || hosting.wouldResume(game)) {
            resume(saved, game);
            return true;
          }
        } catch (BadInput unusable) {
          peer.listener().notice("A saved game can't be taken up: " + unusable.getMessage());
        }
      }
    }
    return false;
  }

  private List<SavedRound> recent() {
    return SavedRound.recent(peer.machine(), true);
  }

  private static Optional<Message.Claim> claimOf(
      Ticket ticket, Greeting greeting, Message.Proof proof) {
    String expected = greeting.guestProof(ticket.token());
    return Stream.concat(
            Stream.of(new Message.Claim(proof.fresh(), false)), proof.claims().stream())
        .filter(claim -> Secrets.same(expected, claim.proof()))
        .findFirst();
  }

  private Address address() {
    return Address.of(bound.getAddress(), bound.getPort());
  }
}

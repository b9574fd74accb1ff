package quint.net.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.Revision;
import quint.net.internal.discovery.Address;
import quint.net.internal.protocol.Greeting;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.protocol.SessionKeys;
import quint.net.internal.protocol.UnreadableMessage;
import quint.net.internal.transport.Link;
import quint.saves.internal.GameFile;

/** The side that connects, and connects again whenever the link breaks. */
final class Guest implements Role {
  /** How often a first connection may be closed without a word before it counts as not Quint. */
  private static final int SILENT_TRIES = 10;

  private final Peer peer;
  private final Address address;
  private final String password;

  private List<SavedRound> saved = List.of();
  private @Nullable GuestDeal deal;

  /** Whether a Quint host is known to be there, so that failures are worth waiting out. */
  private boolean retrying;

  private int silentTries;

  Guest(Peer peer, Address address, String password) {
    this.peer = peer;
    this.address = address;
    this.password = password;
  }

  /** Takes whatever the host offers: a new game, or one that both sides have saved. */
  void join() {
    saved = SavedRound.recent(peer.local, false);
    dial();
  }

  /** Accepts only this game, and waits for its host. */
  void resume(SavedRound round, GameFile game) {
    enterSavedRound(round, game);
    keepRetrying();
    dial();
  }

  @Override
  public void receive(Message message) {
    Objects.requireNonNull(deal).receive(message);
  }

  @Override
  public void lost() {
    peer.transport.after(peer.local.timing().retry(), this::dial);
  }

  @Override
  public void close() {
    if (deal != null) {
      deal.abandon();
    }
  }

  private void dial() {
    peer.transport.dial(
        address,
        new Handshake(),
        cause -> {
          if (silentTries > 0) {
            keepRetrying(); // Whoever hung up has gone too, as a host that was killed would have.
          }
          unreachable(JoinFailures.unreachable(address, cause));
        });
  }

  private void enterSavedRound(SavedRound round, GameFile game) {
    ResumeTicket ticket = round.ticket().at(address);
    begin(ticket);
    peer.enterRound(new CurrentRound(peer, ticket, game));
  }

  private void begin(ResumeTicket ticket) {
    close();
    deal = new GuestDeal(peer, ticket);
  }

  private void keepRetrying() {
    if (!retrying) {
      retrying = true;
      peer.startWaiting();
    }
  }

  private void unreachable(DisconnectReason why) {
    if (retrying) {
      lost();
    } else {
      peer.finish(why);
    }
  }

  private final class Handshake implements Link.Receiver {
    private final Message.Hello hello =
        new Message.Hello(
            peer.local.name(), peer.keys.publicKey(), peer.keys.nonce(), Revision.CURRENT);
    private @Nullable Greeting greeting;
    private String fresh = "";

    @Override
    public void connected(Link link) {
      link.send(hello);
    }

    @Override
    public void received(Link link, Message message) {
      if (message instanceof Message.Refuse refusal) {
        link.close();
        DisconnectReason why = JoinFailures.refused(refusal, address, !password.isEmpty());
        if (refusal.reason().equals(Message.Refuse.UNREADABLE)) {
          unreachable(why);
        } else {
          peer.finish(why);
        }
      } else if (greeting == null && message instanceof Message.Challenge challenge) {
        keepRetrying();
        greeting = new Greeting(hello, challenge);

        link.send(prove(greeting));
      } else if (greeting == null
          || !(message instanceof Message.Welcome welcome)
          || !enter(link, greeting, welcome)) {
        link.close();
        unreachable(JoinFailures.notQuint(address));
      }
    }

    @Override
    public void dropped(Link link, Throwable cause) {
      if (cause instanceof UnreadableMessage.OtherVersion other) {
        peer.finish(JoinFailures.otherVersion(address, other.version()));
      } else if (cause instanceof UnreadableMessage unreadable) {
        unreachable(JoinFailures.unreadable(address, unreadable));
      } else if (!(cause instanceof Link.Silence) && ++silentTries < SILENT_TRIES) {
        lost();
      } else {
        unreachable(JoinFailures.notQuint(address));
      }
    }

    private Message.Proof prove(Greeting to) {
      List<Message.Claim> claims = new ArrayList<>();
      if (deal != null) {
        claims.add(new Message.Claim(to.guestProof(deal.ticket().token()), false));
      }
      if (peer.round() > 0) {
        return new Message.Proof("", claims);
      }
      for (SavedRound round : saved) {
        claims.add(new Message.Claim(to.guestProof(round.ticket().token()), round.isOver()));
      }
      String key = to.challenge().key();
      fresh =
          peer.keys.token(key, to.challenge().locked() ? SessionKeys.stretch(password, key) : "");
      return new Message.Proof(to.guestProof(fresh), claims);
    }

    /** False unless the host has proved one of the tokens that were offered. */
    private boolean enter(Link link, Greeting to, Message.Welcome welcome) {
      Predicate<String> picked = token -> SessionKeys.same(to.hostProof(token), welcome.proof());
      if (deal == null || !picked.test(deal.ticket().token())) {
        Optional<SavedRound> round =
            saved.stream().filter(game -> picked.test(game.ticket().token())).findFirst();
        if (peer.round() > 0 || round.isEmpty() && !picked.test(fresh)) {
          return false;
        } else if (round.isPresent()) {
          enterSavedRound(round.get(), round.get().open(peer.local.packs()));
        } else {
          String host = PlainText.name(to.challenge().name());
          if (deal != null && deal.hasShared()) {
            // A host that disliked the cards could do this too, so the player should know.
            peer.listener.notice("The deal with " + host + " broke off, and begins again.");
          }
          begin(new ResumeTicket(fresh, false, host, address));
        }
      }
      peer.attach(link, Objects.requireNonNull(deal).ticket().opponent());
      return true;
    }
  }
}

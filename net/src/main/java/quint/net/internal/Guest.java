package quint.net.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.saves.internal.GameFile;

/** The side that connects, and connects again whenever the link breaks. */
final class Guest implements Role {
  /** How often a first connection may be closed without a word before it counts as not Quint. */
  private static final int SILENT_TRIES = 10;

  private final Peer peer;
  private final Address address;
  private final String password;
  private final Dialer dialer;
  private final Secrets secrets = new Secrets();
  private List<SavedRound> saved = List.of();
  private @Nullable Cutter cutter;

  /** Whether a Quint host is known to be there, so that failures are worth waiting out. */
  private boolean persistent;

  private int silentTries;

  Guest(Peer peer, Address address, String password) {
    this.peer = peer;
    this.address = address;
    this.password = password;
    this.dialer = new Dialer(peer, address, Handshake::new, this::unreachable);
  }

  /** Takes whatever the host offers: a new game, or one that both sides have saved. */
  void join() {
    saved = SavedRound.recent(peer.machine(), false);
    dialer.dial();
  }

  /** Accepts only this game, and waits for its host. */
  void resume(SavedRound round, GameFile game) {
    sitDown(round, game);
    persist();
    dialer.dial();
  }

  @Override
  public void receive(Message message) {
    Objects.requireNonNull(cutter).receive(message);
  }

  @Override
  public void lost() {
    peer.threads().after(peer.machine().timing().retry(), dialer::dial);
  }

  @Override
  public boolean awaitsAnother() {
    return false;
  }

  private void sitDown(SavedRound round, GameFile game) {
    Ticket ticket = round.ticket().at(address);
    cutter = new Cutter(peer, ticket);
    peer.sit(new Sitting(peer, ticket, game));
  }

  private void persist() {
    if (!persistent) {
      persistent = true;
      peer.startWaiting();
    }
  }

  private void unreachable(Farewell why) {
    if (persistent) {
      lost();
    } else {
      peer.finish(why);
    }
  }

  private final class Handshake implements Dialer.Call {
    private final Message.Hello hello =
        new Message.Hello(peer.machine().name(), secrets.publicKey(), Secrets.random());
    private @Nullable Greeting greeting;
    private String fresh = "";

    @Override
    public void connected(Link link) {
      link.send(hello);
    }

    @Override
    public void received(Link link, Message message) {
      if (message instanceof Message.Refuse refusal) {
        peer.finish(Excuses.refused(refusal, address, !password.isEmpty()));
      } else if (greeting == null && message instanceof Message.Challenge challenge) {
        persist();
        greeting = new Greeting(hello, challenge);
        link.raiseLimit();
        link.send(prove(greeting));
      } else if (greeting == null
          || !(message instanceof Message.Welcome welcome)
          || !enter(link, greeting, welcome)) {
        link.close();
        unreachable(Excuses.notQuint(address));
      }
    }

    @Override
    public void dropped(Link link, Exception cause) {
      boolean cut = !(cause instanceof Wire.Garbled || cause instanceof Link.Silence);
      if (cause instanceof Wire.OtherVersion other) {
        peer.finish(Excuses.otherVersion(address, other.version));
      } else if (cut && ++silentTries < SILENT_TRIES) {
        lost();
      } else {
        unreachable(Excuses.notQuint(address));
      }
    }

    private Message.Proof prove(Greeting to) {
      List<Message.Claim> claims = new ArrayList<>();
      if (cutter != null) {
        claims.add(new Message.Claim(to.guestProof(cutter.ticket().token()), false));
      }
      if (peer.round() > 0) {
        return new Message.Proof("", claims);
      }
      for (SavedRound round : saved) {
        claims.add(new Message.Claim(to.guestProof(round.ticket().token()), round.isOver()));
      }
      String key = to.challenge().key();
      fresh = secrets.token(key, to.challenge().locked() ? Secrets.stretch(password, key) : "");
      return new Message.Proof(to.guestProof(fresh), claims);
    }

    /** False unless the host has proved one of the tokens that were offered. */
    private boolean enter(Link link, Greeting to, Message.Welcome welcome) {
      Predicate<String> picked = token -> Secrets.same(to.hostProof(token), welcome.proof());
      if (cutter == null || !picked.test(cutter.ticket().token())) {
        Optional<SavedRound> round =
            saved.stream().filter(game -> picked.test(game.ticket().token())).findFirst();
        if (peer.round() > 0 || round.isEmpty() && !picked.test(fresh)) {
          return false;
        } else if (round.isPresent()) {
          sitDown(round.get(), round.get().open(peer.machine().packs()));
        } else {
          String host = Words.name(to.challenge().name());
          cutter = new Cutter(peer, new Ticket(fresh, false, 0, host, address));
        }
      }
      peer.attach(link, Objects.requireNonNull(cutter).ticket().opponent());
      return true;
    }
  }
}

package quint.net.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.Secrets;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;

/** The host's part in starting a round: it commits to a secret, and reveals it for a share. */
final class HostDeal {
  private final Peer peer;
  private final NewGameOffer offer;

  HostDeal(Peer peer, NewGameOffer offer) {
    this.peer = peer;
    this.offer = offer;
  }

  void receive(Message message, ResumeTicket seated) {
    int round = peer.round();
    if (message instanceof Message.Share share && share.round() == round + 1 && isTime()) {
      deal(seated, share.share());
    } else if (message instanceof Message.Sync sync) {
      if (round == 0 && sync.round() == 0) {
        send(offer.pack());
        commit(seated);
      } else if (sync.round() != round) {
        repeat(
            peer.current()
                .filter(missed -> sync.round() == round - 1)
                .filter(missed -> round == 1 || missed.lockstep().position().answers() == 0)
                .orElseThrow(
                    () -> new ProtocolViolation("has a different game from the one here")));
      }
    }
  }

  void commit(ResumeTicket seated) {
    if (isTime()) {
      peer.send(new Message.Commit(peer.round() + 1, Secrets.hash(nextSecret(seated))));
    }
  }

  private boolean isTime() {
    return peer.current().map(CurrentRound::bothWantMore).orElse(true);
  }

  private void deal(ResumeTicket last, String share) {
    Pack pack = peer.current().map(CurrentRound::pack).orElse(offer.pack());
    boolean chosen = last.round() == 0 && offer.chosen().isPresent();
    String secret = nextSecret(last);
    ResumeTicket ticket =
        last.next(chosen ? "" : secret, peer.secrets().halfOfSeed(last.round() + 2, last.token()));
    Transcript game =
        chosen
            ? offer.chosen().get()
            : Transcript.newGame(pack.rules(), Secrets.seed(secret, share));
    peer.sit(
        new CurrentRound(peer, ticket, pack, game, chosen ? Round.Deal.CHOSEN : Round.Deal.SHARED));
    peer.send(chosen ? whole(1, game) : new Message.Reveal(ticket.round(), secret));
    peer.sync();
  }

  /**
   * Gives the same deal to a guest who has missed it. One that was restarted has no commit to check
   * a secret against, and needs the whole game. In a rematch there is no telling whether it was, so
   * it gets both and takes the one that it can use.
   */
  private void repeat(CurrentRound missed) {
    ResumeTicket ticket = missed.ticket();
    if (ticket.round() == 1) {
      send(missed.pack());
    }
    if (ticket.round() > 1 || ticket.secret().isEmpty()) {
      peer.send(whole(ticket.round(), missed.lockstep().transcript()));
    }
    if (!ticket.secret().isEmpty()) {
      peer.send(new Message.Reveal(ticket.round(), ticket.secret()));
    }
    peer.sync();
  }

  private void send(Pack pack) {
    peer.send(new Message.Pack(PackJson.write(pack.files())));
  }

  private static Message whole(int round, Transcript game) {
    List<JsonNode> events = game.events().stream().<JsonNode>map(EventJson::write).toList();
    return new Message.Chosen(round, game.seed(), TableJson.write(game.start()), events);
  }

  private String nextSecret(ResumeTicket last) {
    return last.nextSecret().isEmpty()
        ? peer.secrets().halfOfSeed(last.round() + 1, last.token())
        : last.nextSecret();
  }
}

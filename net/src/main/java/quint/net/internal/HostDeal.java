package quint.net.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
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

  /** What began the present round, to be repeated for a guest whose link broke just then. */
  private @Nullable Message dealt;

  HostDeal(Peer peer, NewGameOffer offer) {
    this.peer = peer;
    this.offer = offer;
  }

  void receive(Message message, ResumeTicket seated) {
    int round = peer.round();
    if (message instanceof Message.Share share && share.round() == round + 1 && isTime()) {
      deal(peer.current().map(CurrentRound::ticket).orElse(seated).next(), share.share());
    } else if (message instanceof Message.Sync sync) {
      if (round == 0 && sync.round() == 0) {
        peer.send(new Message.Pack(PackJson.write(offer.pack().files())));
        commit(seated);
      } else if (sync.round() == round - 1 && dealt != null) {
        peer.send(dealt);
        peer.sync();
      } else if (sync.round() != round) {
        throw new ProtocolViolation("has a different game from the one here");
      }
    }
  }

  void commit(ResumeTicket seated) {
    if (isTime()) {
      int next = peer.round() + 1;
      peer.send(new Message.Commit(next, Secrets.hash(secret(seated, next))));
    }
  }

  private boolean isTime() {
    return peer.current().map(CurrentRound::bothWantMore).orElse(true);
  }

  private void deal(ResumeTicket ticket, String share) {
    Pack pack = peer.current().map(CurrentRound::pack).orElse(offer.pack());
    boolean chosen = ticket.round() == 1 && offer.chosen().isPresent();
    Transcript game;
    if (chosen) {
      game = offer.chosen().get();
      List<JsonNode> events = game.events().stream().<JsonNode>map(EventJson::write).toList();
      dealt =
          new Message.Chosen(ticket.round(), game.seed(), TableJson.write(game.start()), events);
    } else {
      String secret = secret(ticket, ticket.round());
      game = Transcript.newGame(pack.rules(), Secrets.seed(secret, share));
      dealt = new Message.Reveal(ticket.round(), secret);
    }
    peer.send(dealt);
    peer.sit(
        new CurrentRound(peer, ticket, pack, game, chosen ? Round.Deal.CHOSEN : Round.Deal.SHARED));
  }

  private String secret(ResumeTicket ticket, int round) {
    return peer.secrets().halfOfSeed(round, ticket.token());
  }
}

package quint.net.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;

/** The host's part in starting a round: it commits to a secret, and reveals it for a share. */
final class Dealer {
  private final Peer peer;
  private final Hosting hosting;
  private final String source = Secrets.random();

  /** What began the present round, to be repeated for a guest whose link broke just then. */
  private @Nullable Message dealt;

  Dealer(Peer peer, Hosting hosting) {
    this.peer = peer;
    this.hosting = hosting;
  }

  void receive(Message message, Ticket seated) {
    int round = peer.round();
    if (message instanceof Message.Share share && share.round() == round + 1 && isTime()) {
      deal(peer.sitting().map(Sitting::ticket).orElse(seated).next(), share.share());
    } else if (message instanceof Message.Sync sync) {
      if (round == 0 && sync.round() == 0) {
        peer.send(new Message.Cards(PackJson.write(hosting.pack().files())));
        offer(seated);
      } else if (sync.round() == round - 1 && dealt != null) {
        peer.send(dealt);
        peer.sync();
      } else if (sync.round() != round) {
        throw new Foul("has a different game from the one here");
      }
    }
  }

  void offer(Ticket seated) {
    if (isTime()) {
      int next = peer.round() + 1;
      peer.send(new Message.Commit(next, Secrets.commitment(secret(seated, next))));
    }
  }

  private boolean isTime() {
    return peer.sitting().map(Sitting::bothWantMore).orElse(true);
  }

  private void deal(Ticket ticket, String share) {
    Pack pack = peer.sitting().map(Sitting::pack).orElse(hosting.pack());
    boolean chosen = ticket.round() == 1 && hosting.chosen().isPresent();
    Transcript game;
    if (chosen) {
      game = hosting.chosen().get();
      List<JsonNode> events = game.events().stream().<JsonNode>map(EventJson::write).toList();
      dealt = new Message.Chosen(game.seed(), TableJson.write(game.start()), events);
    } else {
      String secret = secret(ticket, ticket.round());
      game = Transcript.newGame(pack.rules(), Secrets.seed(secret, share));
      dealt = new Message.Reveal(ticket.round(), secret);
    }
    peer.send(dealt);
    peer.sit(new Sitting(peer, ticket, pack, game, chosen ? Round.Deal.CHOSEN : Round.Deal.SHARED));
  }

  /** The same however often the offer is repeated, so that a broken link rerolls nothing. */
  private String secret(Ticket ticket, int round) {
    return Secrets.mac(source, ticket.token(), Integer.toString(round));
  }
}

package quint.net.internal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.saves.internal.BadJson;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;

/** The guest's part in starting a round: it checks the pack, and gives half of the seed. */
final class Cutter {
  private final Peer peer;
  private final Ticket admitted;
  private @Nullable Pack pack;
  private Message.@Nullable Commit commit;
  private String share = "";

  Cutter(Peer peer, Ticket admitted) {
    this.peer = peer;
    this.admitted = admitted;
  }

  Ticket ticket() {
    return peer.sitting().map(Sitting::ticket).orElse(admitted);
  }

  void receive(Message message) {
    int next = peer.round() + 1;
    if (message instanceof Message.Cards cards && next == 1 && pack == null) {
      check(cards);
    } else if (message instanceof Message.Commit offered && offered.round() == next) {
      if (peer.sitting().map(Sitting::weWantMore).orElse(true)) {
        answer(offered);
      }
    } else if (message instanceof Message.Reveal reveal && reveal.round() == next) {
      if (!Secrets.commitment(reveal.secret()).equals(commitTo(next).hash())) {
        throw new Foul("tried to pick the deal");
      }
      long seed = Secrets.seed(reveal.secret(), share);
      sit(Transcript.newGame(pack().rules(), seed), Round.Deal.SHARED);
    } else if (message instanceof Message.Chosen chosen && next == 1) {
      Rules rules = pack().rules();
      Transcript start =
          Transcript.from(rules, TableJson.read(chosen.start(), rules), chosen.seed());
      sit(
          start.followedBy(chosen.events().stream().map(EventJson::read).toList()),
          Round.Deal.CHOSEN);
    }
  }

  private void check(Message.Cards cards) {
    try {
      pack = peer.machine().packs().compile(PackJson.read(cards.pack()));
    } catch (BadInput | BadJson unusable) {
      String first =
          unusable instanceof BadInput input
              ? input.problems().get(0).headline()
              : String.valueOf(unusable.getMessage());
      String advice =
          "\nIf its steps come from a plug-in, get that jar from the host and name it with --plugin.";
      peer.stop(
          "your pack doesn't load there. " + first,
          new Farewell(
              Farewell.Cause.BAD_PACK,
              "The host's pack can't be played here. " + Words.reason(first) + advice));
    }
  }

  private void answer(Message.Commit offered) {
    if (commit == null || commit.round() != offered.round()) {
      commit = offered;
      share = Secrets.random();
    } else if (!commit.equals(offered)) {
      throw new Foul("tried to pick the deal");
    }
    peer.send(new Message.Share(offered.round(), share));
  }

  private Message.Commit commitTo(int round) {
    if (commit == null || commit.round() != round) {
      throw new Foul("has a different game from the one here");
    }
    return commit;
  }

  private Pack pack() {
    return peer.sitting()
        .map(Sitting::pack)
        .or(() -> Optional.ofNullable(pack))
        .orElseThrow(() -> new Foul("dealt without sending its pack"));
  }

  private void sit(Transcript game, Round.Deal deal) {
    peer.sit(new Sitting(peer, ticket().next(), pack(), game, deal));
  }
}

package quint.net.internal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.internal.program.Revision;
import quint.net.internal.DisconnectReason.Cause;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.SessionKeys;
import quint.saves.internal.BadJson;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;

/** The guest's part in starting a round: it checks the pack, and gives half of the seed. */
final class GuestDeal {
  private final Peer peer;
  private final ResumeTicket admitted;
  private @Nullable Pack pack;
  private Message.@Nullable Commit commit;

  GuestDeal(Peer peer, ResumeTicket admitted) {
    this.peer = peer;
    this.admitted = admitted;
  }

  ResumeTicket ticket() {
    return peer.current().map(CurrentRound::ticket).orElse(admitted);
  }

  /** Whether the host has been given a share for the first round. */
  boolean hasShared() {
    return commit != null;
  }

  void receive(Message message) {
    int next = peer.round() + 1;
    if (message instanceof Message.Pack sent && next == 1 && pack == null) {
      check(sent);
    } else if (message instanceof Message.Commit offered && offered.round() == next) {
      if (peer.current().map(CurrentRound::weWantRematch).orElse(true)) {
        answer(offered);
      }
    } else if (message instanceof Message.Reveal reveal && reveal.round() == next) {
      if (!SessionKeys.hash(reveal.secret()).equals(commitTo(next).hash())) {
        throw new ProtocolViolation("tried to pick the deal");
      }
      long seed = SessionKeys.seed(reveal.secret(), shareFor(commitTo(next)));
      enterRound(
          Transcript.newGame(pack().rules().underRevision(reveal.revision()), seed),
          NetworkRound.Deal.SHARED);
    } else if (message instanceof Message.Chosen chosen
        && chosen.round() == next
        && acceptsChosenGame()) {
      Rules rules = pack().rules().underRevision(chosen.revision());
      Transcript start =
          Transcript.from(rules, TableJson.read(chosen.start(), rules), chosen.seed());
      enterRound(
          start.followedBy(chosen.events().stream().map(EventJson::read).toList()),
          NetworkRound.Deal.CHOSEN);
    }
  }

  /**
   * Whether the host may send a game in place of its secret. In a rematch it may not, unless this
   * side has just come back from the save of a finished round and so has lost the commit.
   */
  private boolean acceptsChosenGame() {
    return peer.current()
        .map(CurrentRound::lockstep)
        .map(last -> !last.hasStarted() && last.transcript().table().result() != null)
        .orElse(true);
  }

  private void check(Message.Pack sent) {
    try {
      Pack compiled = peer.local.packs().compile(PackJson.read(sent.layers()));
      pack = NewGameOffer.requireTwo(compiled.with(new GameSetup(sent.players(), sent.options())));
    } catch (BadInput | BadJson | Refusal unusable) {
      String first =
          unusable instanceof BadInput input
              ? input.problems().get(0).headline()
              : String.valueOf(unusable.getMessage());
      String advice =
          "\nIf the host has a newer Quint, update this one. If the pack uses a plug-in, get that jar"
              + " from the host and name it with --plugin.";
      peer.stop(
          "your pack doesn't load there. " + first,
          new DisconnectReason(
              Cause.BAD_PACK,
              "The host's pack can't be played here. " + PlainText.reason(first) + advice));
    }
  }

  private void answer(Message.Commit offered) {
    if (commit == null || commit.round() != offered.round()) {
      commit = offered;

    } else if (!commit.equals(offered)) {
      throw new ProtocolViolation("tried to pick the deal");
    }
    peer.send(new Message.Share(offered.round(), shareFor(offered), Revision.CURRENT));
  }

  private String shareFor(Message.Commit offered) {
    return peer.keys.halfOfSeed(offered.round(), offered.hash());
  }

  private Message.Commit commitTo(int round) {
    if (commit == null || commit.round() != round) {
      throw new ProtocolViolation("has a different game from the one here");
    }
    return commit;
  }

  private Pack pack() {
    return peer.current()
        .map(CurrentRound::pack)
        .or(() -> Optional.ofNullable(pack))
        .orElseThrow(() -> new ProtocolViolation("dealt without sending its pack"));
  }

  private void enterRound(Transcript game, NetworkRound.Deal deal) {
    peer.enterRound(new CurrentRound(peer, ticket().next("", ""), pack(), game, deal));
    peer.sync();
  }
}

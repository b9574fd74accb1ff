package quint.net.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.PackParts;
import quint.effects.internal.PackPaths;
import quint.engine.ImpossibleEvent;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.internal.program.Revision;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.SessionKeys;
import quint.saves.internal.DeckJson;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;
import quint.saves.internal.position.PositionText;

/** The host's part in starting a round: it commits to a secret, and reveals it for a share. */
final class HostDeal {
  private final Peer peer;
  private final NewGameOffer offer;

  /** The latest revision of the rules that the guest knows, and the offer's pack under it. */
  private int known;

  private Pack offered;

  HostDeal(Peer peer, NewGameOffer offer) {
    this.peer = peer;
    this.offer = offer;
    this.offered = offer.pack();
  }

  void guestKnows(int revision) {
    known = revision;
    offered = offer.pack().underRevision(revision);
  }

  void receive(Message message, ResumeTicket seated) {
    int round = peer.round();
    if (message instanceof Message.Share share && share.round() == round + 1 && isTimeToDeal()) {
      deal(seated, share);
    } else if (message instanceof Message.Sync sync) {
      if (round == 0 && sync.round() == 0) {
        send(offered, offer.letsGuestPick());
        commit(seated);
        if (offer.letsGuestPick()) {
          peer.listener.guestIsPicking(seated.opponent());
        }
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
    if (isTimeToDeal()) {
      peer.send(new Message.Commit(peer.round() + 1, SessionKeys.hash(nextSecret(seated))));
    }
  }

  private boolean isTimeToDeal() {
    return peer.current().map(CurrentRound::bothWantRematch).orElse(true);
  }

  private void deal(ResumeTicket last, Message.Share share) {
    Pack pack;
    try {
      pack = peer.current().map(CurrentRound::packForRematch).orElseGet(() -> firstPack(share));
    } catch (Refusal illegal) {
      String why = PlainText.reason(String.valueOf(illegal.getMessage()));
      peer.stop(
          why + ".",
          new DisconnectReason(
              DisconnectReason.Cause.BAD_DECK,
              last.opponent() + "'s deck was refused. " + why + "."));
      return;
    }
    if ((pack.format() > 1 && known < pack.rules().revision())
        || (known <= Revision.FIRST && PackPaths.hasSheets(pack.files()))) {
      peer.stop(
          "this pack needs a newer Quint than yours. Update it, and join again.",
          new DisconnectReason(
              DisconnectReason.Cause.OTHER_VERSION,
              last.opponent() + "'s Quint is too old for this pack, and needs updating."));
      return;
    }
    boolean chosen = last.round() == 0 && offer.chosen().isPresent();
    String secret = nextSecret(last);
    ResumeTicket ticket =
        last.next(
                chosen ? "" : secret,
                peer.keys.halfOfSeed(last.round() + 2, last.token()),
                peer.current().map(CurrentRound::score).orElse(MatchScore.NONE))
            .claimableByName(last.round() == 0 && offer.password().isEmpty());
    Transcript game =
        chosen
            ? offer.letsGuestPick()
                ? Transcript.newGame(pack.rules(), offer.chosen().get().seed())
                : playable(offer.chosen().get())
            : Transcript.newGame(
                pack.rules().underRevision(known), SessionKeys.seed(secret, share.share()));
    peer.enterRound(
        new CurrentRound(
            peer,
            ticket,
            pack,
            game,
            chosen ? NetworkRound.Deal.CHOSEN : NetworkRound.Deal.SHARED));
    peer.send(
        chosen
            ? chosenMessage(1, game)
            : new Message.Reveal(ticket.round(), secret, game.rules().revision()));
    peer.sync();
  }

  /** Throws a {@link Refusal} if the guest's deck is not legal. */
  private Pack firstPack(Message.Share share) {
    return offer.letsGuestPick() && !share.decks().isEmpty()
        ? NewGameOffer.withGuestsDeck(offered, PlainText.deck(DeckJson.read(share.decks()).get(0)))
        : offered;
  }

  /**
   * A chosen game under rules that the guest knows. If those would not have led to its table, it
   * starts from its last turn instead, with as much of that turn as they agree with.
   */
  private Transcript playable(Transcript game) {
    Rules rules = offered.rules().underRevision(Math.min(known, game.rules().revision()));
    try {
      return PositionText.startUnder(rules, game).followedBy(game.events());
    } catch (ImpossibleEvent differs) {
      peer.listener.notice(
          "The guest's Quint is older and plays some cards differently, so the game goes on"
              + " from this turn by its rules, without the earlier moves.");
    }
    Transcript turn = PositionText.lastTurn(game);
    Transcript start = PositionText.startUnder(rules, turn);
    try {
      return start.followedBy(turn.events());
    } catch (ImpossibleEvent differs) {
      return start.followedBy(turn.events().subList(0, differs.index()));
    }
  }

  /**
   * Gives the same deal to a guest who has missed it. One that was restarted has no commit to check
   * a secret against, and needs the whole game. In a rematch there is no telling whether it was, so
   * it gets both and takes the one that it can use.
   */
  private void repeat(CurrentRound missed) {
    ResumeTicket ticket = missed.ticket();
    if (ticket.round() == 1) {
      send(missed.pack(), false);
    }
    if (ticket.round() > 1 || ticket.secret().isEmpty()) {
      peer.send(chosenMessage(ticket.round(), missed.lockstep().transcript()));
    }
    if (!ticket.secret().isEmpty()) {
      peer.send(
          new Message.Reveal(ticket.round(), ticket.secret(), missed.pack().rules().revision()));
    }
    peer.sync();
  }

  private void send(Pack pack, boolean guestPicks) {
    GameSetup setup = pack.format() > 1 ? pack.setup() : GameSetup.USUAL;
    peer.send(
        new Message.Pack(
            PackJson.write(PackParts.forGames(pack)),
            setup.players(),
            setup.options(),
            DeckJson.write(setup.decks()).valueStream().toList(),
            guestPicks));
  }

  private static Message chosenMessage(int round, Transcript game) {
    List<JsonNode> events = game.events().stream().<JsonNode>map(EventJson::write).toList();
    return new Message.Chosen(
        round, game.seed(), TableJson.write(game.start()), events, game.rules().revision());
  }

  private String nextSecret(ResumeTicket last) {
    return last.nextSecret().isEmpty()
        ? peer.keys.halfOfSeed(last.round() + 1, last.token())
        : last.nextSecret();
  }
}

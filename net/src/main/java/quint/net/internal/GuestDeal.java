package quint.net.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.net.internal.DisconnectReason.Cause;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.SessionKeys;
import quint.saves.internal.BadJson;
import quint.saves.internal.DeckJson;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;

/** The guest's part in starting a round: it checks the pack, and gives half of the seed. */
final class GuestDeal {
  private final Peer peer;
  private final ResumeTicket admitted;
  private @Nullable Pack pack;
  private Message.@Nullable Commit commit;

  /** The guest's deck, from when it is asked for. No share is given until it has been picked. */
  private @Nullable CompletableFuture<Deck> picking;

  private List<JsonNode> picked = List.of();

  GuestDeal(Peer peer, ResumeTicket admitted) {
    this.peer = peer;
    this.admitted = admitted;
  }

  ResumeTicket ticket() {
    return peer.current().map(CurrentRound::ticket).orElse(admitted);
  }

  /** Whether the host has been given a share for the first round. */
  boolean hasShared() {
    return commit != null && !isPicking();
  }

  /** Withdraws the question of a deck, since this deal will not come about. */
  void abandon() {
    if (picking != null) {
      picking.cancel(false);
      picking = null;
    }
  }

  private boolean isPicking() {
    return picking != null && picked.isEmpty();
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
      Pack dealt = pack();
      enterRound(
          dealt,
          Transcript.newGame(dealt.rules().underRevision(reveal.revision()), seed),
          NetworkRound.Deal.SHARED);
    } else if (message instanceof Message.Chosen chosen
        && chosen.round() == next
        && acceptsChosenGame()) {
      Pack dealt = pack();
      Rules rules = dealt.rules().underRevision(chosen.revision());
      Transcript start =
          Transcript.from(rules, TableJson.read(chosen.start(), rules), chosen.seed());
      enterRound(
          dealt,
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
      pack =
          NewGameOffer.requireTwo(
              compiled.with(
                  new GameSetup(
                      sent.players(),
                      sent.options(),
                      DeckJson.read(sent.decks()).stream().map(PlainText::deck).toList())));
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
      return;
    }
    if (sent.picks() && !pack.decks().isEmpty()) {
      pickDeck(pack);
    } else if (peer.local.deck().isPresent()) {
      peer.listener.notice(
          "Your deck is not used, since this game "
              + (pack.decks().isEmpty() ? "has no decks." : "has been dealt already."));
    }
  }

  @SuppressWarnings(
      "FutureReturnValueIgnored") // The callback only passes a task to the session's thread.
  private void pickDeck(Pack offered) {
    CompletableFuture<Deck> asked =
        peer.local
            .deck()
            .map(named -> CompletableFuture.supplyAsync(() -> named.apply(offered), Runnable::run))
            .orElseGet(() -> peer.listener.pickDeck(offered));
    picking = asked;
    asked.whenComplete(
        (deck, failure) ->
            peer.transport.execute(
                () -> {
                  if (!asked.isCancelled() && !peer.isLeaving()) {
                    bring(offered, asked);
                  }
                }));
  }

  private void bring(Pack offered, CompletableFuture<Deck> asked) {
    try {
      Deck deck = PlainText.deck(asked.join());
      pack = NewGameOffer.withGuestsDeck(offered, deck);
      picked = DeckJson.write(List.of(deck)).valueStream().toList();
    } catch (CompletionException | Refusal unusable) {
      Throwable cause = Objects.requireNonNullElse(unusable.getCause(), unusable);
      peer.stop(
          "its deck can't be played with this pack.",
          new DisconnectReason(
              Cause.BAD_DECK,
              "Your deck can't be played with the host's pack.\n" + cause.getMessage()));
      return;
    }
    if (commit != null) {
      answer(commit);
    }
  }

  private void answer(Message.Commit offered) {
    if (commit == null || commit.round() != offered.round()) {
      commit = offered;

    } else if (!commit.equals(offered)) {
      throw new ProtocolViolation("tried to pick the deal");
    }
    if (!isPicking()) {
      peer.send(
          new Message.Share(
              offered.round(), shareFor(offered), offered.round() == 1 ? picked : List.of()));
    }
  }

  private String shareFor(Message.Commit offered) {
    return peer.keys.halfOfSeed(offered.round(), offered.hash());
  }

  private Message.Commit commitTo(int round) {
    if (commit == null || commit.round() != round || isPicking()) {
      throw new ProtocolViolation("has a different game from the one here");
    }
    return commit;
  }

  /** The pack for the next round. */
  private Pack pack() {
    return peer.current()
        .map(CurrentRound::packForRematch)
        .or(() -> Optional.ofNullable(pack))
        .orElseThrow(() -> new ProtocolViolation("dealt without sending its pack"));
  }

  private void enterRound(Pack dealt, Transcript game, NetworkRound.Deal deal) {
    abandon();
    peer.enterRound(
        new CurrentRound(
            peer,
            ticket().next("", "", peer.current().map(CurrentRound::score).orElse(MatchScore.NONE)),
            dealt,
            game,
            deal));
    peer.sync();
  }
}

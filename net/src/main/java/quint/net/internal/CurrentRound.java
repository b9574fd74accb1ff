package quint.net.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.effects.internal.DecksSection;
import quint.engine.Dice;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.net.internal.lockstep.Lockstep;
import quint.net.internal.protocol.Message;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFile;
import quint.saves.internal.SaveNames;
import quint.saves.internal.SaveWriter;

/** The round that is being played: its lockstep, its save files, and who wants another. */
final class CurrentRound implements Lockstep.Owner {
  private final Peer peer;
  private final long seed;
  private final Pack pack;
  private final NetworkRound.Deal deal;
  private final @Nullable GameFile loaded;
  private final Lockstep lockstep;
  private final List<SaveWriter> writers = new ArrayList<>();
  private ResumeTicket ticket;
  private boolean weWantRematch;
  private boolean theyWantRematch;

  /**
   * Saves the deal at once, so that the other side never hears of a deal that a kill would lose.
   */
  CurrentRound(Peer peer, ResumeTicket ticket, Pack pack, Transcript from, NetworkRound.Deal deal) {
    this(peer, ticket, pack, from, deal, null);
    save(ticket);
  }

  CurrentRound(Peer peer, ResumeTicket ticket, GameFile loaded) {
    this(peer, ticket, loaded.pack(), loaded.secretTranscript(), NetworkRound.Deal.RESUMED, loaded);
  }

  private CurrentRound(
      Peer peer,
      ResumeTicket ticket,
      Pack pack,
      Transcript from,
      NetworkRound.Deal deal,
      @Nullable GameFile loaded) {
    this.peer = peer;
    this.ticket = ticket;
    this.seed = from.seed();
    this.pack = pack.underRevision(from.rules().revision());
    this.deal = deal;
    this.loaded = loaded;
    this.lockstep =
        new Lockstep(
            ticket.round(),
            ticket.seat(),
            ticket.hosting(),
            from,
            loaded != null,
            peer.transport,
            this);
  }

  ResumeTicket ticket() {
    return ticket;
  }

  Pack pack() {
    return pack;
  }

  /** The pack for the next round, in which the players take their decks to the other seats. */
  Pack packForRematch() {
    return DecksSection.withDecksMoved(pack, 1);
  }

  /** The score with this round in it, if it is over. */
  MatchScore score() {
    return ticket.score().after(lockstep.transcript().table().result(), ticket.seat());
  }

  Lockstep lockstep() {
    return lockstep;
  }

  /** Whether there is a file to go on from, which a full disk or a read-only folder may prevent. */
  boolean isSaved() {
    return loaded != null || writers.stream().anyMatch(SaveWriter::isUpToDate);
  }

  /**
   * Whether this is a first deal that the guest may never have saved. A save holds no password, so
   * after a restart that counts only in a game that had none.
   */
  boolean isUnconfirmed() {
    return !lockstep.hasStarted()
        && (loaded == null ? ticket.round() == 1 : ticket.claimableByName());
  }

  /** Whether this round comes from a save, and the other side has not come back to it yet. */
  boolean isWaitingToResume() {
    return loaded != null && !lockstep.hasStarted();
  }

  /** Gives the seat a new token, for a guest who has lost the old one. */
  void reissue(String token) {
    lockstep.stopRecovering();
    save(ticket.reissued(token));
  }

  /** Writes the whole round with this ticket, and opens its files if this is the first time. */
  private void save(ResumeTicket changed) {
    ticket = changed;
    if (writers.isEmpty()) {
      openWriters();
      writers.forEach(writer -> writer.began(lockstep.transcript()));
    } else {
      writers.forEach(writer -> writer.update(header()));
    }
  }

  boolean bothWantRematch() {
    return weWantRematch && theyWantRematch && lockstep.isAgreed();
  }

  boolean weWantRematch() {
    return weWantRematch;
  }

  void offerRematch() {
    weWantRematch = true;
    repeatOffer();
  }

  void receive(Message message) {
    if (message instanceof Message.Sync sync && sync.round() == ticket.round()) {
      lockstep.catchUp(sync);
      repeatOffer();
    } else if (message instanceof Message.Moves moves && moves.round() == ticket.round()) {
      lockstep.receive(moves);
    } else if (message instanceof Message.End end && end.round() == ticket.round()) {
      lockstep.receive(end);
    } else if (message instanceof Message.Rematch more && more.round() == ticket.round()) {
      boolean news = !theyWantRematch;
      theyWantRematch = true;
      if (news && lockstep.isAgreed() && !weWantRematch) {
        peer.listener.rematchOffered();
      }
      peer.role().deal();
    }
  }

  void close() {
    lockstep.close();
    writers.forEach(SaveWriter::close);
  }

  private void repeatOffer() {
    if (weWantRematch && lockstep.isAgreed()) {
      peer.send(new Message.Rematch(ticket.round()));
      peer.role().deal();
    }
  }

  @Override
  public Match newMatch(Transcript from) {
    if (ticket.claimableByName()) {
      save(ticket.claimableByName(false));
    } else if (writers.isEmpty()) {
      openWriters();
    }
    boolean first = ticket.seat() == PlayerId.PLAYER1;
    Function<Seat, Match> matches =
        seat -> {
          Match match =
              new Match(from, first ? seat : lockstep, first ? lockstep : seat, peer.transport);
          // The writers listen first, so that a move is saved before it is sent.
          writers.forEach(match::listen);
          match.listen(lockstep);
          return match;
        };
    return peer.begin(new NetworkRound(ticket, pack, deal, seatHere(), matches));
  }

  private SavedSeat seatHere() {
    return peer.local.seat(Dice.key(seed, ticket.seat() == PlayerId.PLAYER1 ? 1 : 2));
  }

  private SaveHeader header() {
    return ticket.header(pack, seatHere(), ticket.toSave());
  }

  private void openWriters() {
    SaveHeader header = header();
    Consumer<String> trouble = peer.listener::notice;
    Autosaves autosaves = peer.local.autosaves().orElse(null);
    if (autosaves != null) {
      writers.add(
          loaded == null
              ? autosaves.start(header, trouble)
              : autosaves.resume(loaded, header, trouble));
    }
    peer.local
        .saveAs()
        .ifPresent(file -> writers.add(SaveWriter.to(target(file), header, trouble)));
  }

  /** Neither a rematch nor a damaged file's good part overwrites the game that came before it. */
  private Path target(Path wanted) {
    if (loaded != null) {
      return loaded.saveTarget(wanted);
    }
    return ticket.round() == 1 ? wanted : SaveNames.branchOf(wanted);
  }

  @Override
  public void send(Message message) {
    peer.send(message);
  }

  @Override
  public void moved() {
    peer.progressed();
  }

  @Override
  public void agreed(Transcript game) {
    peer.listener.agreed(game);
    if (theyWantRematch && !weWantRematch) {
      peer.listener.rematchOffered();
    }
    repeatOffer();
  }

  @Override
  public void failed(Throwable failure) {
    peer.fail(failure);
  }
}

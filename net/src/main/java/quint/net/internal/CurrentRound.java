package quint.net.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.net.internal.lockstep.Lockstep;
import quint.net.internal.protocol.Message;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.SaveNames;
import quint.saves.internal.SaveWriter;

/** The round that is being played: its lockstep, its save files, and who wants another. */
final class CurrentRound implements Lockstep.Owner {
  private final Peer peer;
  private final ResumeTicket ticket;
  private final Pack pack;
  private final Round.Deal deal;
  private final @Nullable GameFile loaded;
  private final Lockstep lockstep;
  private final List<SaveWriter> writers = new ArrayList<>();
  private boolean weWantMore;
  private boolean theyWantMore;

  CurrentRound(Peer peer, ResumeTicket ticket, Pack pack, Transcript from, Round.Deal deal) {
    this(peer, ticket, pack, from, deal, null);
  }

  CurrentRound(Peer peer, ResumeTicket ticket, GameFile loaded) {
    this(peer, ticket, loaded.pack(), loaded.secretTranscript(), Round.Deal.RESUMED, loaded);
  }

  private CurrentRound(
      Peer peer,
      ResumeTicket ticket,
      Pack pack,
      Transcript from,
      Round.Deal deal,
      @Nullable GameFile loaded) {
    this.peer = peer;
    this.ticket = ticket;
    this.pack = pack;
    this.deal = deal;
    this.loaded = loaded;
    this.lockstep =
        new Lockstep(
            ticket.round(),
            ticket.seat(),
            ticket.hosting(),
            from,
            loaded != null,
            peer.transport(),
            this);
  }

  ResumeTicket ticket() {
    return ticket;
  }

  Pack pack() {
    return pack;
  }

  Lockstep lockstep() {
    return lockstep;
  }

  /** Whether there is a file to go on from, which a full disk or a read-only folder may prevent. */
  boolean isSaved() {
    return loaded != null || writers.stream().anyMatch(SaveWriter::isUpToDate);
  }

  boolean bothWantMore() {
    return weWantMore && theyWantMore && lockstep.isAgreed();
  }

  boolean weWantMore() {
    return weWantMore;
  }

  void offerRematch() {
    weWantMore = true;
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
      boolean news = !theyWantMore;
      theyWantMore = true;
      if (news && lockstep.isAgreed() && !weWantMore) {
        peer.listener().rematchOffered();
      }
      peer.role().deal();
    }
  }

  void close() {
    lockstep.close();
    writers.forEach(SaveWriter::close);
  }

  private void repeatOffer() {
    if (weWantMore && lockstep.isAgreed()) {
      peer.send(new Message.Rematch(ticket.round()));
      peer.role().deal();
    }
  }

  @Override
  public Match newMatch(Transcript from) {
    LocalSide local = peer.local();
    boolean first = ticket.seat() == Player.PLAYER1;
    SavedSeat here = local.seat(Dice.key(from.seed(), first ? 1 : 2));
    SavedSeat there = SavedSeat.remote(ticket.opponent());
    openWriters(new SaveHeader(pack, first ? here : there, first ? there : here, ticket.toSave()));
    Function<Seat, Match> matches =
        seat -> {
          Match match =
              new Match(from, first ? seat : lockstep, first ? lockstep : seat, peer.transport());
          // A move is on disk before it is on the wire, so a killed process forgets none it sent.
          writers.forEach(match::listen);
          match.listen(lockstep);
          return match;
        };
    return peer.listener().begin(new Round(ticket, pack, deal, here, matches));
  }

  private void openWriters(SaveHeader header) {
    Consumer<String> trouble = peer.listener()::notice;
    peer.local()
        .autosaves()
        .map(
            autosaves ->
                loaded == null
                    ? autosaves.start(header, trouble)
                    : autosaves.resume(loaded, header, trouble))
        .ifPresent(writers::add);
    peer.local()
        .saveAs()
        .map(this::target)
        .ifPresent(file -> writers.add(SaveWriter.to(file, header, trouble)));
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
    peer.listener().agreed(game);
    if (theyWantMore && !weWantMore) {
      peer.listener().rematchOffered();
    }
    repeatOffer();
  }

  @Override
  public void failed(Throwable failure) {
    peer.fail(failure);
  }
}

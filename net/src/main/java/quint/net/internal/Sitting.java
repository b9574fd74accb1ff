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
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.SaveNames;
import quint.saves.internal.SaveWriter;

/** The round that is being played: its lockstep, its save files, and who wants another. */
final class Sitting implements Lockstep.Owner {
  private final Peer peer;
  private final Ticket ticket;
  private final Pack pack;
  private final Round.Deal deal;
  private final @Nullable GameFile loaded;
  private final Lockstep lockstep;
  private final List<SaveWriter> writers = new ArrayList<>();
  private boolean weWantMore;
  private boolean theyWantMore;

  Sitting(Peer peer, Ticket ticket, Pack pack, Transcript from, Round.Deal deal) {
    this(peer, ticket, pack, from, deal, null);
  }

  Sitting(Peer peer, Ticket ticket, GameFile loaded) {
    this(peer, ticket, loaded.pack(), loaded.secretTranscript(), Round.Deal.RESUMED, loaded);
  }

  private Sitting(
      Peer peer,
      Ticket ticket,
      Pack pack,
      Transcript from,
      Round.Deal deal,
      @Nullable GameFile loaded) {
    this.peer = peer;
    this.ticket = ticket;
    this.pack = pack;
    this.deal = deal;
    this.loaded = loaded;
    this.lockstep = new Lockstep(ticket, from, loaded != null, peer.threads(), this);
  }

  Ticket ticket() {
    return ticket;
  }

  Pack pack() {
    return pack;
  }

  Lockstep lockstep() {
    return lockstep;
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
  public Match seat(Transcript from) {
    Machine machine = peer.machine();
    boolean first = ticket.seat() == Player.PLAYER1;
    SavedSeat here =
        machine.kind().equals(SavedSeat.HUMAN)
            ? SavedSeat.human(machine.name())
            : new SavedSeat(
                machine.kind(), Dice.key(from.seed(), first ? 1 : 2), 1, machine.name());
    SavedSeat there = SavedSeat.remote(ticket.opponent());
    openWriters(new SaveHeader(pack, first ? here : there, first ? there : here, ticket.toSave()));
    Function<Seat, Match> matches =
        seat -> {
          Match match =
              new Match(from, first ? seat : lockstep, first ? lockstep : seat, peer.threads());
          // A move is on disk before it is on the wire, so a killed process forgets none it sent.
          writers.forEach(match::listen);
          match.listen(lockstep);
          return match;
        };
    return peer.listener().begin(new Round(ticket, pack, deal, here, matches));
  }

  private void openWriters(SaveHeader header) {
    Consumer<String> trouble = peer.listener()::notice;
    peer.machine()
        .autosaves()
        .map(
            autosaves ->
                loaded == null
                    ? autosaves.start(header, trouble)
                    : autosaves.resume(loaded, header, trouble))
        .ifPresent(writers::add);
    peer.machine()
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

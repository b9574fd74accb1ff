package quint.net.internal;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import quint.effects.Packs;
import quint.net.internal.discovery.Address;
import quint.saves.SaveHeader;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** The save of a network game, from which a session can go on. */
public record SavedRound(Path file, ResumeTicket ticket, boolean isOver) implements Offer {
  /** As many as fit in a handshake's 4 kB with room to spare. */
  private static final int RECENT = 24;

  /** Empty unless the file is the save of a network game. */
  public static Optional<SavedRound> of(GameFile opened) {
    return opened
        .header()
        .map(SaveHeader::network)
        .flatMap(ResumeTicket::read)
        .map(ticket -> new SavedRound(opened.path(), ticket, opened.onlyViewer().isEmpty()));
  }

  /** The latest network game that was left unfinished. This reads files. */
  public static Optional<SavedRound> unfinished(Autosaves autosaves) {
    return latestOfEach(autosaves).filter(saved -> !saved.isOver).findFirst();
  }

  /** The last round of each of this machine's recent sessions as host or as guest. */
  static List<SavedRound> recent(LocalSide local, boolean hosting) {
    return local.autosaves().stream()
        .flatMap(SavedRound::latestOfEach)
        .filter(saved -> saved.isHost() == hosting)
        .limit(RECENT)
        .toList();
  }

  private static Stream<SavedRound> latestOfEach(Autosaves autosaves) {
    Set<String> seen = new HashSet<>();
    return autosaves.networkGames().stream()
        .flatMap(
            game ->
                ResumeTicket.read(game.network())
                    .map(ticket -> new SavedRound(game.file(), ticket, game.finished()))
                    .stream())
        .filter(saved -> seen.add(saved.ticket.token() + saved.isHost()));
  }

  /** Whether this side was the host. */
  public boolean isHost() {
    return ticket.hosting();
  }

  public String opponent() {
    return ticket.opponent();
  }

  /** Where the host was listening. */
  public Address address() {
    return ticket.address();
  }

  /** Reads a damaged save up to the damage. The other side has the later moves. */
  GameFile open(Packs packs) {
    return new GameFiles(packs).salvage(file);
  }
}

package quint.cli.internal;

import java.util.Iterator;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.saves.SavedSeat;

/**
 * A {@code SEAT} on the command line. Who that is can be told only once the plug-ins are known: see
 * {@link Subcommand#entrant}.
 */
public record SeatKind(String typed) {
  public static final SeatKind HUMAN = new SeatKind(SavedSeat.HUMAN);
  public static final SeatKind USUAL = new SeatKind(Level.CLASSIC.id());

  /** For the help of an option whose {@code completionCandidates} are these names. */
  public static final String CHOICES =
      "${COMPLETION-CANDIDATES}, expert:2 for an effort of its own, a plug-in's player, or bot:COMMAND";

  public boolean isHuman() {
    return typed.strip().equalsIgnoreCase(SavedSeat.HUMAN);
  }

  /** The built-in seats, for help and completion. */
  public static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Stream.of(SavedSeat.HUMAN), levels()).iterator();
    }
  }

  /** The computer players alone. */
  public static final class LevelNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return levels().iterator();
    }
  }

  private static Stream<String> levels() {
    return Stream.of(Level.values()).map(Level::id);
  }
}

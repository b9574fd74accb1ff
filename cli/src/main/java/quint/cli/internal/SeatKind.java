package quint.cli.internal;

import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.TypeConversionException;
import quint.ai.Level;
import quint.saves.SavedSeat;

/**
 * What a {@code SEAT} on the command line stands for.
 *
 * @param level null for a person
 */
public record SeatKind(@Nullable Level level) {
  public static final SeatKind HUMAN = new SeatKind(null);

  /** The seat as a save describes it. A person has no use for the seed or the effort. */
  public SavedSeat seated(long seed, double effort) {
    return level == null ? SavedSeat.human("") : SavedSeat.computer(level.id(), seed, effort);
  }

  /** Reads any {@code SEAT}. */
  public static SeatKind parse(String typed) {
    return typed.equalsIgnoreCase(SavedSeat.HUMAN)
        ? HUMAN
        : new SeatKind(levelOf(typed, new Names()));
  }

  /** Reads a {@code SEAT} that must be a computer player. */
  public static Level parseLevel(String typed) {
    return levelOf(typed, new LevelNames());
  }

  /** Every {@code SEAT}, for help and completion. */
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

  private static Level levelOf(String typed, Iterable<String> allowed) {
    return Level.of(typed)
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "\"" + typed + "\" can't sit here. Use one of: " + String.join(", ", allowed)));
  }
}

package quint.cli.internal;

import java.util.Optional;
import quint.ai.Computer;
import quint.ai.Level;
import quint.engine.text.Narrator;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;

/** From the seats that a save describes to the players and their names. */
public final class Seats {
  private Seats() {}

  /** The computer in a seat, unless a person or a peer has it. */
  public static Optional<Computer> computer(SavedSeat seat) {
    if (!seat.isComputer()) {
      return Optional.empty();
    }
    Level level =
        Level.of(seat.kind())
            .orElseThrow(
                () ->
                    new Failure(
                        "this game was played by \""
                            + seat.kind()
                            + "\", which this version of Quint does not have."
                            + " Name another player for that seat."));
    double effort = seat.effort() == 0 ? 1 : seat.effort();
    if (!(effort >= Computer.MIN_EFFORT && effort <= Computer.MAX_EFFORT)) {
      throw new Failure("a saved seat's effort must be from 0.01 to 1000, not " + effort);
    }
    return Optional.of(new Computer(level, seat.seed(), effort));
  }

  /** Calls the players of a save by their names, and those of a position by their numbers. */
  public static Narrator narrator(GameFile file) {
    return file.header().map(Seats::narrator).orElseGet(Narrator::new);
  }

  public static Narrator narrator(SaveHeader header) {
    String first = name(header.player1(), 1);
    String second = name(header.player2(), 2);
    return first.equals(second)
        ? new Narrator(first + " 1", second + " 2")
        : new Narrator(first, second);
  }

  private static String name(SavedSeat seat, int number) {
    if (!seat.name().isBlank()) {
      return seat.name();
    }
    return Level.of(seat.kind())
        .map(level -> level.name().charAt(0) + level.id().substring(1))
        .orElse("Player " + number);
  }
}

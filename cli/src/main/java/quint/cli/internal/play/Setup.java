package quint.cli.internal.play;

import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;

/**
 * A game on this machine that is ready to start.
 *
 * @param loaded the file that it goes on from, if any
 * @param saveTo where it is to be saved besides the autosave, if anywhere
 */
record Setup(SaveHeader header, Transcript from, @Nullable GameFile loaded, @Nullable Path saveTo) {
  /** A new deal, in which the seed also decides the computers' own. */
  static Setup dealt(SaveHeader seats, long seed, @Nullable Path saveTo) {
    Pack pack = seats.pack();
    SaveHeader header =
        new SaveHeader(
            pack,
            reseeded(seats.player1(), Dice.key(seed, 1)),
            reseeded(seats.player2(), Dice.key(seed, 2)));
    return new Setup(header, Transcript.newGame(pack.rules(), seed), null, saveTo);
  }

  static long randomSeed() {
    return ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
  }

  Set<Player> people() {
    return Stream.of(Player.values())
        .filter(player -> header.seat(player).isHuman())
        .collect(Collectors.toUnmodifiableSet());
  }

  private static SavedSeat reseeded(SavedSeat seat, long seed) {
    return seat.isComputer() ? new SavedSeat(seat.kind(), seed, seat.effort(), seat.name()) : seat;
  }
}

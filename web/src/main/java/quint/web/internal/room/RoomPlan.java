package quint.web.internal.room;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;

/**
 * What a host asks for.
 *
 * @param chairs one for each of the pack's players
 * @param decks further ones that guests may choose, besides the pack's own and those in its seats
 * @param seed fixes the deals and the computers' luck, unless it is null
 * @param loaded the game to go on from, or null for a new deal
 * @param saveTo where else to save the first game, or null
 * @param clock the seconds for a turn, or 0
 */
public record RoomPlan(
    Pack pack,
    List<Chair> chairs,
    List<Deck> decks,
    @Nullable Long seed,
    @Nullable GameFile loaded,
    @Nullable Path saveTo,
    int clock) {
  public static final int SHORTEST_CLOCK = 10;
  public static final int LONGEST_CLOCK = 3600;

  /** A table at which people may take every seat, and computers take the rest. */
  public static RoomPlan open(Pack pack, List<Deck> decks, @Nullable GameFile loaded) {
    return new RoomPlan(
        pack,
        Collections.nCopies(pack.setup().players(), Chair.FOR_ANYBODY),
        decks,
        null,
        loaded,
        null,
        0);
  }

  /**
   * Is equal for two plans if a host who starts again with one would expect the other's table back.
   * It is stored, so it rests on no record's {@code toString}.
   */
  public String fingerprint() {
    return String.join(
        " ",
        pack.name(),
        new TreeMap<>(pack.setup().options()).toString(),
        pack.setup().decks().stream().map(deck -> new TreeMap<>(deck.cards())).toList().toString(),
        chairs.stream().map(RoomPlan::describe).toList().toString(),
        String.valueOf(seed),
        String.valueOf(saveTo),
        loaded == null ? "" : loaded.path().toAbsolutePath().normalize().toString());
  }

  private static String describe(Chair chair) {
    SavedSeat computer = chair.computer();
    return (computer == null ? SavedSeat.HUMAN : computer.kind() + ":" + computer.effort())
        + (chair.open() ? "?" : "");
  }
}

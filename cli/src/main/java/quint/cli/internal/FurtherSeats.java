package quint.cli.internal;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.PlayerId;

/** {@code --player3} to {@code --player6}, to be mixed into a command that seats players. */
public final class FurtherSeats {
  @Option(
      names = "--player3",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description = "The third player, and so on up to --player6. Default: classic.")
  private @Nullable SeatKind player3;

  @Option(
      names = "--player4",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description = "The fourth.")
  private @Nullable SeatKind player4;

  @Option(
      names = "--player5",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description = "The fifth.")
  private @Nullable SeatKind player5;

  @Option(
      names = "--player6",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description = "The sixth.")
  private @Nullable SeatKind player6;

  /**
   * The seats that the command line names, given the command's own first two.
   *
   * @throws Failure if it names one that the game does not have
   */
  public Map<PlayerId, SeatKind> named(
      Pack pack, @Nullable SeatKind player1, @Nullable SeatKind player2) {
    @Nullable SeatKind[] all = {player1, player2, player3, player4, player5, player6};
    Map<PlayerId, SeatKind> named = new EnumMap<>(PlayerId.class);
    for (PlayerId player : PlayerId.values()) {
      SeatKind seat = all[player.ordinal()];
      if (seat != null) {
        requireSeat(pack, player);
        named.put(player, seat);
      }
    }
    return named;
  }

  private static void requireSeat(Pack pack, PlayerId player) {
    int players = pack.rules().components().players().size();
    if (player.number() > players) {
      throw new Failure(
          "this game of "
              + pack.presentation().title()
              + " is for "
              + English.count(players, "player")
              + ", so it has no seat for --"
              + player.id()
              + pack.playerCounts().stream()
                  .filter(count -> count >= player.number())
                  .findFirst()
                  .map(count -> ". A new game has one with --players " + count)
                  .orElse(""));
    }
  }
}

package quint.client.internal.recording;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import quint.ai.Computer;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.effects.Pack;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.saves.Position;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** Games for the tests to look back at. */
public final class RecordedGames {
  public static final Path EXAMPLES = Path.of("../saves/examples");

  private RecordedGames() {}

  public static Pack pack(String name) {
    return WindowDriver.PACKS.load(name);
  }

  public static GameFile example(String name) {
    return new GameFiles(WindowDriver.PACKS).salvage(EXAMPLES.resolve(name));
  }

  public static Position position(String text) {
    return new Positions(WindowDriver.PACKS).parse("test", text, Path.of(""));
  }

  public static SavedSeat seat(Level level, long seed) {
    return SavedSeat.computer(level.id(), seed, level.searches() ? 0.02 : 1);
  }

  /**
   * The seats' computers play until a turn begins or the game ends. Classic stands in for a person.
   */
  public static Transcript played(SaveHeader seats, long seed, int untilTurn) {
    List<Strategy> players =
        Lineup.of(seats).players().stream()
            .map(
                player ->
                    Lineup.of(seats)
                        .computer(player)
                        .orElse(new Computer(Level.CLASSIC, 99))
                        .strategy())
            .toList();
    Transcript start = Transcript.newGame(seats.pack().rules(), seed);
    List<Event> events = new ArrayList<>();
    Game game = start.game(Horizon.GAME_END, events::add);
    while (game.isWaiting() && game.turn() < untilTurn) {
      game.answer(players.get(game.askedPlayer().ordinal()).choose(game.view(game.askedPlayer())));
    }
    return start.followedBy(events);
  }

  /** A computer of one level in every seat. */
  public static SaveHeader computers(Pack pack, Level level) {
    return new SaveHeader(
        pack,
        pack.rules().components().players().stream()
            .map(player -> seat(level, player.number()))
            .toList(),
        null);
  }

  /** A network game as player 1's machine has it. */
  public static SaveHeader network() {
    return new SaveHeader(
        pack("abbey"),
        SavedSeat.human("Ann"),
        SavedSeat.remote("Bob"),
        new SaveHeader.Network(PlayerId.PLAYER1, Map.of()));
  }
}

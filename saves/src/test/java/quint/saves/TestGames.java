package quint.saves;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.internal.GameFiles;

/** Games, files and positions for the tests to work on. */
public final class TestGames {
  public static final Packs PACKS = new Packs();
  public static final Pack ABBEY = PACKS.load("abbey");
  public static final GameFiles FILES = new GameFiles(PACKS);
  public static final SaveHeader HEADER =
      new SaveHeader(
          ABBEY, SavedSeat.human("Zoë <b>"), SavedSeat.computer("classic", Long.MIN_VALUE, 0.5));

  private TestGames() {}

  /** Every bundled pack, one with markers, created cards and secrets, and a duel. */
  public static Stream<Pack> packs() {
    return Stream.concat(
        Packs.bundled().stream().map(PACKS::load),
        Stream.of(oddities(), PACKS.load("../effects/src/test/resources/duel.yaml")));
  }

  public static Pack oddities() {
    return PACKS.load(Path.of("src/test/resources/oddities"));
  }

  /** A game of random answers, to its end or to this many of them. */
  public static Transcript random(Pack pack, long seed, int mostAnswers) {
    Transcript start = Transcript.newGame(pack.rules(), seed);
    List<Event> events = new ArrayList<>();
    Game game = start.game(Horizon.GAME_END, events::add);
    Dice dice = new Dice(seed);
    for (int given = 0; given < mostAnswers && game.isWaiting(); given++) {
      game.answer(dice.below(game.answerCount()));
    }
    return start.followedBy(events);
  }

  public static Transcript finished(long seed) {
    return random(ABBEY, seed, Integer.MAX_VALUE);
  }

  public static Position position(String text) {
    return new Positions(PACKS).parse("p.yaml", text, Path.of("src/test/resources"));
  }

  public static Table table(String position) {
    return position(position).transcript().table();
  }

  public static List<String> cards(Table table, PlayerId player, Zone zone) {
    return table.cards(Pile.of(player, zone)).stream().map(Card::toString).toList();
  }

  public static Path write(Path file, String text) {
    try {
      return Files.writeString(file, text);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}

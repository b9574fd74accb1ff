package quint.cli.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import quint.ai.Computer;
import quint.ai.Level;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Match;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveText;

/** A game that is saved at any prompt, and loaded, ends as it would have. */
class ContinuedGameTest {
  private static final Packs PACKS = new Packs();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"classic, easy, 1", "random, classic, 2"})
  void abbeyGoesOnAlikeFromAFewPrompts(String first, String second, long seed) throws IOException {
    check(PACKS.load("abbey"), first, second, seed, 23);
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({"classic, easy, 1", "random, classic, 2"})
  void abbeyGoesOnAlikeFromEveryPrompt(String first, String second, long seed) throws IOException {
    check(PACKS.load("abbey"), first, second, seed, 1);
  }

  @ParameterizedTest
  @Tag("slow")
  @MethodSource("quint.effects.Packs#bundled")
  void everyPackAndEveryLevelGoesOnAlikeFromEveryPrompt(String pack) throws IOException {
    for (Level level : Level.values()) {
      check(shortened(PACKS.load(pack)), level.id(), "classic", level.ordinal(), 1);
    }
  }

  /** Each prompt costs the rest of a game, so one that is played to a target gets a single deal. */
  private static Pack shortened(Pack pack) {
    return pack.setup().options().containsKey("target")
        ? pack.with(new GameSetup(0, Map.of("target", "1")))
        : pack;
  }

  private void check(Pack pack, String first, String second, long seed, int stride)
      throws IOException {
    List<SavedSeat> seats =
        new ArrayList<>(
            Collections.nCopies(
                pack.setup().players(), SavedSeat.computer(second, -seed, Computer.MIN_EFFORT)));
    seats.set(0, SavedSeat.computer(first, seed + 100, Computer.MIN_EFFORT));
    SaveHeader header = new SaveHeader(pack, seats, null);
    Transcript whole = finish(header, Transcript.newGame(pack.rules(), seed));
    Path file = folder.resolve("game.jsonl");

    List<Transcript.Decision> decisions = whole.decisions();
    assertThat(decisions).hasSizeGreaterThan(5);
    for (int at = 0; at < decisions.size(); at += stride) {
      Transcript.Decision decision = decisions.get(at);
      Files.writeString(file, SaveText.of(header, whole.upTo(decision.at())));
      GameFile loaded = new GameFiles(PACKS).open(file);

      assertThat(finish(loaded.header().orElseThrow(), loaded.transcript()).events())
          .as("%s against %s, from event %d", first, second, decision.at())
          .isEqualTo(whole.events());
    }
  }

  private static Transcript finish(SaveHeader header, Transcript from) {
    return Match.play(from, header.seats().stream().map(ContinuedGameTest::strategy).toList());
  }

  private static Strategy strategy(SavedSeat seat) {
    return new Computer(Level.of(seat.kind()).orElseThrow(), seat.seed(), seat.effort()).strategy();
  }
}

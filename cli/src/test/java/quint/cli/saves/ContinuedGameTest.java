package quint.cli.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import quint.ai.Computer;
import quint.ai.Level;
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
  void abbeyGoesOnAlikeFromEveryPrompt(String first, String second, long seed) throws IOException {
    check(PACKS.load("abbey"), first, second, seed);
  }

  @ParameterizedTest
  @Tag("slow")
  @MethodSource("quint.effects.Packs#bundled")
  void everyPackAndEveryLevelGoesOnAlikeFromEveryPrompt(String pack) throws IOException {
    for (Level level : Level.values()) {
      check(PACKS.load(pack), level.id(), "classic", level.ordinal());
    }
  }

  private void check(Pack pack, String first, String second, long seed) throws IOException {
    SaveHeader header =
        new SaveHeader(
            pack,
            SavedSeat.computer(first, seed + 100, Computer.MIN_EFFORT),
            SavedSeat.computer(second, -seed, Computer.MIN_EFFORT));
    Transcript whole = finish(header, Transcript.newGame(pack.rules(), seed));
    Path file = folder.resolve("game.jsonl");

    assertThat(whole.decisions()).hasSizeGreaterThan(5);
    for (Transcript.Decision decision : whole.decisions()) {
      Files.writeString(file, SaveText.of(header, whole.upTo(decision.at())));
      GameFile loaded = new GameFiles(PACKS).open(file);

      assertThat(finish(loaded.header().orElseThrow(), loaded.transcript()).events())
          .as("%s against %s, from event %d", first, second, decision.at())
          .isEqualTo(whole.events());
    }
  }

  private static Transcript finish(SaveHeader header, Transcript from) {
    return Match.play(from, strategy(header.player1()), strategy(header.player2()));
  }

  private static Strategy strategy(SavedSeat seat) {
    return new Computer(Level.of(seat.kind()).orElseThrow(), seat.seed(), seat.effort()).strategy();
  }
}

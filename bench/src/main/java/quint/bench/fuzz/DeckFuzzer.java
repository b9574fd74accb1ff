package quint.bench.fuzz;

import java.util.List;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.DeckFile;
import quint.effects.internal.DeckRules;
import quint.effects.internal.yaml.TextFiles;

/** Reads a deck file. A legal deck is played, and must read back from the file written for it. */
final class DeckFuzzer {
  private static final Pack PACK = Fuzzing.compile(Fuzzing.DUEL);
  private static final DeckRules RULES = DeckRules.of(PACK).orElseThrow();

  private DeckFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.read(() -> read(TextFiles.decode("deck", input)))
        .ifPresent(
            deck -> {
              Fuzzing.play(PACK.with(GameSetup.ofDecks(List.of(deck, deck))), 10);
              String written = DeckFile.text(deck, RULES);
              Fuzzing.require(
                  read(written).cards().equals(deck.cards()),
                  "this reads back as other cards:\n" + written);
            });
  }

  private static Deck read(String text) {
    return DeckFile.parse("deck", "Deck", text, RULES).legal();
  }
}

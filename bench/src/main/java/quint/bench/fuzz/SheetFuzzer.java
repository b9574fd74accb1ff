package quint.bench.fuzz;

import quint.effects.Pack;
import quint.effects.internal.CardListWriter;
import quint.effects.internal.yaml.TextFiles;

/** Includes a card list, and plays. If it is accepted, its export must give the same cards. */
final class SheetFuzzer {
  private static final String RULES =
      """
      format: 2
      attributes: {colour: [red, blue]}
      keywords: {guard: It guards., armour: It is tough.}
      counters: {life: {value: 9}}
      setup: [draw: 2]
      turn: [choose-card: my.hand, play-card]
      turn-limit: 6
      include: [cards.csv]
      """;

  private SheetFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.read(() -> TextFiles.decode("cards.csv", input)).ifPresent(SheetFuzzer::include);
  }

  static void include(String csv) {
    Fuzzing.read(() -> compile(csv))
        .ifPresent(
            pack -> {
              Fuzzing.orRefused(() -> Fuzzing.play(pack, 10));
              String exported = CardListWriter.csv(pack);
              Fuzzing.require(
                  compile(exported)
                      .rules()
                      .components()
                      .kinds()
                      .equals(pack.rules().components().kinds()),
                  "this reads back as other cards:\n" + exported);
            });
  }

  private static Pack compile(String csv) {
    return Fuzzing.compile(RULES, "cards.csv", csv);
  }
}

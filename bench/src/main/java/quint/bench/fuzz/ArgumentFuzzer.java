package quint.bench.fuzz;

import java.util.List;
import quint.bots.internal.CommandWords;
import quint.effects.Pack;
import quint.studio.internal.balance.PackNumber;
import quint.studio.internal.balance.PackNumbers;
import quint.studio.internal.balance.Sweep;

/** Reads one text as a bot's command and as a {@code --sweep}, whose two ends are played. */
final class ArgumentFuzzer {
  private static final Pack PACK = Fuzzing.compile(Fuzzing.DUEL);
  private static final PackNumbers NUMBERS = new PackNumbers(PACK);

  private ArgumentFuzzer() {}

  static void test(byte[] input) {
    String text = Fuzzing.text(input).strip();
    Fuzzing.orRefused(
        () ->
            CommandWords.splitAtCommas(text)
                .forEach(command -> CommandWords.nameOf(CommandWords.split(command))));
    Fuzzing.orRefused(
        () -> {
          String[] sides = (text.contains("=") ? text : text + "=").split("=", 2);
          PackNumber number = NUMBERS.find(sides[0]);
          List<String> settings = number.settings(sides[1]);
          List<String> ends = List.of(settings.get(0), settings.get(settings.size() - 1));
          new Sweep(Fuzzing.PACKS, PACK, number, ends, true)
              .toLearn()
              .forEach(pack -> Fuzzing.play(pack, 10));
        });
  }
}

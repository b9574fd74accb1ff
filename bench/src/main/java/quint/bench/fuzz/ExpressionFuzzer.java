package quint.bench.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Parses and checks an expression, and evaluates it in a game if it is accepted. */
public final class ExpressionFuzzer {
  private static final List<String> USES =
      List.of("let: {found: %s}", "draw: %s", "require: %s", "choose-card: %s");
  private static final String PACK =
      """
      goal: {when: false, distance: 1}
      turn-limit: 2
      setup: [draw: 2]
      turn: [choose-card: my.hand, play-card]
      cards:
        life: {counter: yes}
        gem: {supply: 2, copies: 1, starts-in: board, constants: {cost: 1}}
        monk: {copies: 3, tags: holy, play: [choose-card: any.board, %s]}
      """;

  private ExpressionFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String quoted = "'" + new String(input, StandardCharsets.UTF_8).replace("'", "''") + "'";
    for (String use : USES) {
      PackFuzzer.tryPack(PACK.formatted(use.formatted(quoted)).getBytes(StandardCharsets.UTF_8));
    }
  }
}

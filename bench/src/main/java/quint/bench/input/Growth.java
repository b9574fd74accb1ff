package quint.bench.input;

import static quint.bench.input.LargeInputs.cards;
import static quint.bench.input.LargeInputs.times;

import java.io.IOException;
import java.util.Locale;
import java.util.function.IntFunction;
import quint.bench.TimedRun;

/**
 * Times commands on a large input and on a tenth of it, start-up included. The arguments are the
 * jar and, to run only some, a part of their names.
 */
public final class Growth {
  private static final String ABBEY = "extends: abbey\n";
  private static final String PLAY = "play --tui --load f";

  private final String jar;
  private final String only;

  private Growth(String jar, String only) {
    this.jar = jar;
    this.only = only;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Growth growth = new Growth(args[0], args.length > 1 ? args[1] : "");
    System.out.println(
        "                                        size  CPU s: a tenth    all  ratio");
    growth.packs();
    growth.games();
  }

  private void packs() throws IOException, InterruptedException {
    String ability = "{play: [choose-card: any.board, change-value: {by: 1}]}";
    check("kinds", 4_900, n -> cards(n, ability));
    check("kinds with triggers", 4_900, n -> cards(n, "{triggers: {when: card-played, do: draw}}"));
    check("kinds with tags", 4_900, n -> cards(n, "{tags: t@, play: [discard: my.hand where t@]}"));
    check("kinds never played", 4_900, n -> cards(n, "{copies: 0, play: [draw]}"));
    check("misspelt cards", 4_900, n -> cards(n, "{play: [create: {card: crad-number-@}]}"));
    String alias = "sequences: {s: &s [create: {card: crad-number-1, to: my.hand}]}\n";
    check("one mistake, often used", 4_900, n -> alias + cards(n, "{play: *s}"));
    check("sequences", 19_000, n -> ABBEY + "sequences:\n" + times(n, "  s@: [draw]\n"));
    check("steps", 40_000, n -> ABBEY + "setup:\n" + times(n, "- draw: 0\n"));
    String options = ABBEY + "cards:\n  c:\n    play:\n    - choose-option:\n";
    check("options", 10_000, n -> options + times(n, "        o@: [draw]\n"));
    measure("included files", "check p", 4_900, Growth::included);
    measure("pictures of no card", "check p", 4_900, Growth::pictures);
    String scenario = "- name: s@\n  given: {player1: {hand: [pilgrim]}}\n  expect: {turn: 2}\n";
    measure("scenarios", "test f", 10_000, n -> TimedRun.file("f", times(n, scenario) + "\n"));
  }

  private void games() throws IOException, InterruptedException {
    for (String command : new String[] {"show f", "outcomes f", PLAY}) {
      measure("kinds", command, 4_900, n -> position(cards(n, "{play: [draw]}"), ""));
      String deck = "whole: true\nplayer1: {hand: [pilgrim, abbot], deck: [";
      measure("cards", command, 29_000, n -> TimedRun.file("f", deck + "abbot,".repeat(n) + "]}"));
    }
    for (String command : new String[] {"show f", "outcomes f", "replay f --tui", PLAY}) {
      measure("answers", command, 100_000, n -> position(LargeInputs.ENDLESS, answers(n)));
      measure("events", command, 500_000, n -> TimedRun.file("f", LargeInputs.save(n)));
    }
  }

  private static String answers(int count) {
    return "answers: [" + "1, ".repeat(count) + "]";
  }

  private static TimedRun.Input position(String pack, String rest) {
    return TimedRun.pack(pack).and(TimedRun.file("f", "pack: p\n" + rest));
  }

  private static TimedRun.Input included(int count) {
    return TimedRun.pack(ABBEY + "include:\n" + times(count, "- f@.yaml\n"))
        .and(TimedRun.files(count, "p/f@.yaml", "cards: {c@: {play: [draw]}}"));
  }

  private static TimedRun.Input pictures(int count) {
    return TimedRun.pack(cards(count, "{}"))
        .and(TimedRun.files(count, "p/art/crad-number-@.txt", "#"));
  }

  private void check(String what, int size, IntFunction<String> pack)
      throws IOException, InterruptedException {
    measure(what, "check p", size, n -> TimedRun.pack(pack.apply(n)));
  }

  private void measure(String what, String command, int size, IntFunction<TimedRun.Input> input)
      throws IOException, InterruptedException {
    String name = command.split(" ", -1)[0] + ": " + what;
    if (!name.contains(only)) {
      return;
    }
    TimedRun tenth = TimedRun.run(jar, input.apply(size / 10), command);
    TimedRun all = TimedRun.run(jar, input.apply(size), command);
    System.out.printf(
        Locale.ROOT,
        "%-36s %7d %15.1f %6.1f %6.1f  %s%n",
        name,
        size,
        tenth.cpuSeconds(),
        all.cpuSeconds(),
        all.cpuSeconds() / tenth.cpuSeconds(),
        all.status() == 0 ? "" : all.complaint());
  }
}

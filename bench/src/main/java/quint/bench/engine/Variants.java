package quint.bench.engine;

import java.util.Map;
import quint.bench.input.LargeInputs;
import quint.bench.plain.PlainTable;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Rules;

/** Changed copies of Abbey, to show that speed depends neither on names nor on unused cards. */
final class Variants {
  private Variants() {}

  static Rules renamed() {
    String text =
        new Packs().load("abbey").text(PackFiles.MAIN).orElseThrow().replace("by: 2", "by: 3");
    for (String id : PlainTable.IDS) {
      text = text.replace(id + ":", "other-" + id + ":");
    }
    return compile(text);
  }

  /** Abbey with more kinds, each with a trigger and an ability, of which no deck has a copy. */
  static Rules withUnusedCards(int count) {
    String card =
        "  unused@: {copies: 0, play: [draw], triggers: {when: card-moves, do: [draw]}}\n";
    return compile("extends: abbey\ncards:\n" + LargeInputs.times(count, card));
  }

  /**
   * Abbey with so many further piles, counters of each sort and keywords, of which none comes into
   * play.
   */
  static Rules withUnusedNames(int count) {
    return compile(
        "format: 2\nextends: abbey\n"
            + "piles:\n"
            + LargeInputs.times(count, "  spare@: {like: board}\n")
            + "counters:\n"
            + LargeInputs.times(count, "  tally@: {}\n  mark@: {on: card}\n")
            + "keywords:\n"
            + LargeInputs.times(count, "  word@: {triggers: {when: turn-starts, do: [draw]}}\n"));
  }

  private static Rules compile(String text) {
    return new Packs()
        .compile(new PackFiles.Layer("variant", Map.of(PackFiles.MAIN, text)))
        .rules();
  }
}

package quint.bench.fuzz;

import java.util.List;
import java.util.Map;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.CardListWriter;
import quint.effects.internal.yaml.TextFiles;
import quint.engine.BrokenRules;
import quint.engine.Transcript;

/** Includes a card list. If that is accepted, its export must give the same cards. */
public final class SheetFuzzer {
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

  static final List<String> SEEDS =
      List.of(
          "id,name,value,copies,tags,cost,text\nowl,Barn Owl,4,3,\"bird, night\",2.0,'=Hoots\n",
          "Title\n\nName;Colour;Guard;Keywords;Deck: Day;Notes\nOwl;red;x;armour 2;3;-\n# a\nTotal;;;;3\n",
          "id\tplay\ttriggers\tconstants\tcounter\nowl\tdraw: 2; change: {my.life: 1}\t"
              + "when: turn-starts, do: [draw]\tsupply: 1\tno\n");

  private SheetFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Pack pack;
    try {
      pack = compile(TextFiles.decode("cards.csv", input));
      PackFuzzer.play(Transcript.newGame(pack.rules(), 1), 10);
    } catch (BadInput | BrokenRules refusal) {
      PackFuzzer.requireMessage(refusal);
      return;
    }
    String exported = CardListWriter.csv(pack);
    if (!compile(exported).rules().components().kinds().equals(pack.rules().components().kinds())) {
      throw new IllegalStateException("this reads back as other cards:\n" + exported);
    }
  }

  static Pack compile(String csv) {
    return new Packs()
        .compile(new PackFiles.Layer("fuzz", Map.of(PackFiles.MAIN, RULES, "cards.csv", csv)));
  }
}

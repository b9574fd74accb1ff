package quint.bench.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.steps.Steps;
import quint.engine.Transcript;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.SaveText;

/**
 * Writes a reader's first inputs to {@code corpus/}, and their words to {@code dictionary}. Most
 * are small games of one step each, so that a mutation is likely to touch something that is played.
 */
public final class Seeds {
  private static final String SMALL_PACK =
      """
      goal: {board-is: {run-of: 3}}
      turn-limit: 6
      setup: [draw: 2]
      turn: [play-a-card, check-goal, refill-hand]
      sequences:
        play-a-card: [choose-card: my.hand, play-card]
        refill-hand: [draw: {up-to: 2}]
      cards:
        life: {counter: yes, value: 3}
        pilgrim: {value: 5, supply: 2, copies: 1, tags: monk, constants: {cost: 1}}
        novice:
          triggers: {when: card-discarded, do: [draw]}
          bonus: {card: neighbours, by: 1}
        test:
          copies: 3
          play:
      """;
  private static final Pattern WORD =
      Pattern.compile("\"[a-z0-9 -]{2,24}\":?|[a-z][a-z0-9.-]{1,24}(: |\\(|=)?");
  private static final List<String> EDGES =
      List.of("0", "-1", "9999", "32768", "2147483647", "null", "[]", "{}", "&a ", "*a", "---");

  private Seeds() {}

  /** Takes the reader's name and the checkout's folder. */
  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[1]);
    List<String> seeds =
        switch (args[0]) {
          case "pack" -> packs(root).stream().map(Seeds::mainFile).toList();
          case "position" -> positions(root);
          case "sheet" -> SheetFuzzer.SEEDS;
          case "workbook" ->
              List.of(WorkbookFuzzer.seed(root.resolve("effects/src/test/resources/cards.xlsx")));
          case "zip" -> {
            Files.write(Path.of("corpus", "seed.zip"), ZipFuzzer.seed());
            yield List.of("pack.yaml tests/ art/ cards.csv");
          }
          default -> packs(root).stream().map(Seeds::save).toList();
        };
    Set<String> words = new TreeSet<>(EDGES);
    for (int at = 0; at < seeds.size(); at++) {
      Files.writeString(Path.of("corpus", "seed-" + at), seeds.get(at));
      WORD.matcher(seeds.get(at)).results().map(MatchResult::group).forEach(words::add);
    }
    Files.write(
        Path.of("dictionary"),
        words.stream().map(word -> '"' + word.replace("\"", "\\\"") + '"').toList());
  }

  private static List<Pack> packs(Path root) throws IOException {
    List<String> texts = new ArrayList<>();
    Steps.builtIn().forEach(step -> texts.add(SMALL_PACK + step.example().indent(6)));
    for (String folder :
        List.of(
            "packs/abbey",
            "packs/broadside",
            "packs/feast",
            "examples/sampler",
            "examples/duel",
            "fixtures/1/pack/rows",
            "fixtures/1/pack/runs")) {
      texts.add(Files.readString(root.resolve(folder).resolve(PackFiles.MAIN)));
    }
    return texts.stream().map(PackFuzzer::compile).toList();
  }

  private static List<String> positions(Path root) throws IOException {
    List<String> positions = new ArrayList<>();
    try (Stream<Path> examples = Files.list(root.resolve("saves/examples"))) {
      for (Path file : examples.filter(path -> path.toString().endsWith(".yaml")).toList()) {
        positions.add(Files.readString(file));
      }
    }
    for (String name : Packs.bundled()) {
      Pack pack = new Packs().load(name);
      for (int answers = 1; answers < 80; answers += 4) {
        positions.add(Positions.write(pack, PackFuzzer.play(newGame(pack, answers), answers)));
      }
    }
    for (Pack pack : packs(root).subList(0, Steps.builtIn().size())) {
      positions.add(Positions.write(pack, PackFuzzer.play(newGame(pack, 1), 5)));
    }
    return positions;
  }

  /** Without its art, which would take most of the mutations. */
  private static String save(Pack pack) {
    List<PackFiles.Layer> layers =
        pack.files().layers().stream()
            .map(
                layer ->
                    new PackFiles.Layer(
                        layer.name(), Map.of(PackFiles.MAIN, layer.files().get(PackFiles.MAIN))))
            .toList();
    Pack bare = new Packs().compile(new PackFiles(layers));
    SaveHeader header =
        new SaveHeader(bare, SavedSeat.human("Ann"), SavedSeat.computer("classic", 1, 1));
    return SaveText.of(header, PackFuzzer.play(newGame(bare, 1), 12));
  }

  private static Transcript newGame(Pack pack, long seed) {
    return Transcript.newGame(pack.rules(), seed);
  }

  private static String mainFile(Pack pack) {
    return pack.files().own().files().getOrDefault(PackFiles.MAIN, "");
  }
}

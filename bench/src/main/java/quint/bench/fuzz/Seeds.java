package quint.bench.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.steps.Steps;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.SaveText;

/**
 * The readers' first inputs. Most are small games of one step each, or the manual's examples, so
 * that a mutation is likely to touch something that is played.
 */
final class Seeds {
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
  private static final String ANY_TABLE =
      """
      format: 2
      players: 3
      turn-limit: 9
      use: [playing-cards]
      piles:
        trick: {like: board, shared: yes}
        column: {like: board, shared: yes, count: 3}
      counters: {points: {}, trump: {shared: yes, value: hearts}}
      phases:
        dealing:
          start: [shuffle: deck, deal: 5]
        play:
          turn:
            - choose-number: 2
      """;
  private static final Pattern WHOLE_PACK = Pattern.compile("(?s)```yaml\n(format: 2\n.*?)```");
  private static final String STARTER = "studio/src/main/resources/quint/studio/internal/starter/";

  private Seeds() {}

  /** Those in a file of {@code src/main/fuzz}, where a line of equals signs parts them. */
  static Target.Source typed(String name) {
    return root ->
        bytes(
            Stream.of(
                Files.readString(root.resolve("bench/src/main/fuzz/" + name + ".txt"))
                    .split("(?m)^==+\n")));
  }

  static List<byte[]> packs(Path root) throws IOException {
    return bytes(games(root).stream().map(pack -> String.join(Fuzzing.BETWEEN, files(pack))));
  }

  static List<byte[]> saves(Path root) throws IOException {
    return bytes(
        games(root).stream()
            .map(
                pack -> {
                  List<SavedSeat> seats =
                      new ArrayList<>(
                          Collections.nCopies(
                              pack.setup().players(), SavedSeat.computer("classic", 1, 1)));
                  seats.set(0, SavedSeat.human("Ann"));
                  return SaveText.of(new SaveHeader(pack, seats, null), Fuzzing.play(pack, 12));
                }));
  }

  static List<byte[]> positions(Path root) throws IOException {
    List<String> positions = new ArrayList<>(yamlFiles(root.resolve("saves/examples")));
    for (String name : Packs.bundled()) {
      Pack pack = Fuzzing.PACKS.load(name);
      for (int answers = 1; answers < 80; answers += 13) {
        positions.add(Positions.write(pack, Fuzzing.play(pack, answers)));
      }
    }
    games(root).forEach(pack -> positions.add(Positions.write(pack, Fuzzing.play(pack, 9))));
    return bytes(positions.stream());
  }

  /** Each of the bundled packs' scenarios by itself. */
  static List<byte[]> scenarios(Path root) throws IOException {
    List<String> scenarios = new ArrayList<>();
    for (String name : Packs.bundled()) {
      yamlFiles(root.resolve("packs").resolve(name).resolve("tests")).stream()
          .flatMap(file -> Stream.of(file.split("(?m)^(?=- name:)")).skip(1))
          .forEach(one -> scenarios.add("pack: " + name + "\nscenarios:\n" + one));
    }
    return bytes(scenarios.stream());
  }

  /** None has art or a {@code learned.yaml}, which would take most of the mutations. */
  private static List<Pack> games(Path root) throws IOException {
    List<Pack> games = new ArrayList<>(List.of(Fuzzing.compile(Fuzzing.DUEL)));
    for (StepKind step : Steps.builtIn()) {
      games.add(
          Fuzzing.compile(
              (step.format() == 1 ? SMALL_PACK : ANY_TABLE) + step.example().indent(6)));
    }
    for (String page : List.of("docs/tables.md", "docs/duels.md")) {
      WHOLE_PACK
          .matcher(Files.readString(root.resolve(page)))
          .results()
          .forEach(block -> games.add(Fuzzing.compile(block.group(1))));
    }
    Stream.of(
            Packs.bundled().stream().map("packs/"::concat),
            Stream.of("duel", "deck-builder", "tricks").map(STARTER::concat),
            Stream.of("sampler", "duel", "tug", "goofspiel", "leduc").map("examples/"::concat))
        .flatMap(folders -> folders)
        .map(folder -> Fuzzing.PACKS.load(root.resolve(folder)))
        .forEach(pack -> games.add(Fuzzing.compile(files(pack))));
    return games;
  }

  /** A pack's rules, as {@link Fuzzing#compile} takes them. */
  private static String[] files(Pack pack) {
    Map<String, String> files = new TreeMap<>(pack.files().own().files());
    String main = Objects.requireNonNull(files.remove(PackFiles.MAIN));
    return Stream.concat(
            Stream.of(main),
            files.entrySet().stream()
                .filter(
                    file ->
                        main.matches(
                            "(?s).*\ninclude: [^\n]*" + Pattern.quote(file.getKey()) + ".*"))
                .flatMap(file -> Stream.of(file.getKey(), file.getValue())))
        .toArray(String[]::new);
  }

  private static List<String> yamlFiles(Path folder) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".yaml")).sorted().toList()) {
        texts.add(Files.readString(file));
      }
    }
    return texts;
  }

  private static List<byte[]> bytes(Stream<String> seeds) {
    return seeds.map(Fuzzing::bytes).toList();
  }
}

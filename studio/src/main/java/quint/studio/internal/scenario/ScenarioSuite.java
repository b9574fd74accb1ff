package quint.studio.internal.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.ai.Entrant;
import quint.bots.Roster;
import quint.bots.internal.CommandWords;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.BundledPacks;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Yaml;
import quint.engine.CardKind;
import quint.saves.internal.position.PackReference;

/** The scenarios of a pack, a folder or a file. */
public final class ScenarioSuite {
  private static final List<String> FILE_KEYS = List.of("format", "pack", "scenarios");
  private static final int FORMAT = 2;

  private final Packs packs;
  private final List<ScenarioFile> sources;
  private final @Nullable Pack tested;
  private final Map<Path, Pack> enclosing = new HashMap<>();
  private final Set<String> used = new HashSet<>();
  private ScenarioPlayers players = new ScenarioPlayers(new Roster(), null);

  private ScenarioSuite(Packs packs, List<ScenarioFile> sources, @Nullable Pack tested) {
    this.packs = packs;
    this.sources = sources;
    this.tested = tested;
  }

  /**
   * Finds the scenarios of a bundled pack by name, or of a pack, a folder or a file by path.
   *
   * @throws BadInput if there is no such thing, the pack is broken, or it has no scenarios
   */
  public static ScenarioSuite find(Packs packs, String nameOrPath) {
    ScenarioSuite suite = locate(packs, nameOrPath);
    if (suite.sources.isEmpty()) {
      String message =
          "there are no scenarios here. A pack keeps them as .yaml files in its tests/ folder.";
      throw new BadInput(Problem.in(nameOrPath, message));
    }
    return suite;
  }

  private static ScenarioSuite locate(Packs packs, String nameOrPath) {
    if (BundledPacks.find(nameOrPath).isPresent()) {
      Pack pack = packs.load(nameOrPath);
      return new ScenarioSuite(
          packs,
          PackFolder.using(
              nameOrPath, folder -> ScenarioFile.inside(folder, key -> pack.name() + "/" + key)),
          pack);
    }
    Path path = Path.of(nameOrPath);
    if (!Files.exists(path)) {
      String hint = Names.didYouMean(nameOrPath, Packs.bundled());
      throw new BadInput(Problem.in(nameOrPath, "there is no such pack, folder or file." + hint));
    }
    if (PackPaths.isZip(path)) {
      PackFolder zipped = PackFolder.open(path);
      return new ScenarioSuite(
          packs, ScenarioFile.inside(zipped, zipped.labels()), packs.load(path));
    }
    Path folder = PackPaths.isMain(path) ? path.resolveSibling("") : path;
    if (PackPaths.isPack(folder)) {
      return new ScenarioSuite(packs, ScenarioFile.ofPack(folder), packs.load(path));
    }
    List<ScenarioFile> files =
        Files.isDirectory(path) ? ScenarioFile.under(path) : List.of(ScenarioFile.of(path));
    return new ScenarioSuite(packs, files, null);
  }

  /**
   * The scenarios in a text, played with this pack unless they name another.
   *
   * @param name what results call the text
   */
  public static ScenarioSuite of(Packs packs, Pack pack, String name, String text) {
    return new ScenarioSuite(packs, List.of(new ScenarioFile(name, Path.of(""), () -> text)), pack);
  }

  /** What to type to run a file. */
  public static String command(Path file) {
    return "quint test " + CommandWords.quoted(file);
  }

  /**
   * Lets AI scenarios name this roster's players. If {@code instead} is given, it plays them all.
   */
  public ScenarioSuite seating(Roster roster, @Nullable Entrant instead) {
    players = new ScenarioPlayers(roster, instead);
    return this;
  }

  /** Runs every scenario. */
  public List<ScenarioResult> run() {
    List<ScenarioResult> results = new ArrayList<>();
    run(name -> true, results::add);
    return results;
  }

  /** Runs the scenarios whose names are wanted, and hands on each result as it comes. */
  public void run(Predicate<String> wanted, Consumer<ScenarioResult> results) {
    for (ScenarioFile source : sources) {
      try {
        runFile(source, wanted, results);
      } catch (BadInput unreadable) {
        results.accept(new ScenarioResult(source.name(), 0, "", Scenario.lines(unreadable)));
      }
    }
  }

  /**
   * The pack's own cards that no scenario has so far played, created, changed or set off. A game
   * with its own piles may have dozens that do nothing, and those are left out.
   */
  public List<String> unusedCards() {
    if (tested == null) {
      return List.of();
    }
    Set<String> covered = new HashSet<>(used);
    List<PackFiles.Layer> layers = tested.files().layers();
    if (layers.size() > 1) {
      Pack base = packs.compile(new PackFiles(layers.subList(0, layers.size() - 1)));
      base.rules().components().kinds().forEach(kind -> covered.add(kind.id()));
    }
    return tested.rules().components().kinds().stream()
        .filter(
            kind ->
                !kind.isMarker()
                    && (tested.rules().components().isBasic() || !kind.text().isEmpty()))
        .map(CardKind::id)
        .filter(id -> !covered.contains(id))
        .toList();
  }

  private void runFile(
      ScenarioFile source, Predicate<String> wanted, Consumer<ScenarioResult> results) {
    String text = source.text().get();
    if (text.startsWith("{\"quint\"")) {
      throw new BadInput(
          Problem.in(
              source.name(),
              "this is a save, not a scenario. `quint explain --save-test` makes one from it."));
    }
    Node root = Yaml.parse(source.name(), text);
    Supplier<Pack> defaultPack = () -> defaultPackFor(source);
    List<Node> scenarios = root.items();
    if (root instanceof Node.Mapping && root.entry("scenarios").isPresent()) {
      Problems problems = new Problems();
      Fields fields = root.fields(problems, FILE_KEYS);
      checkFormat(fields);
      problems.throwIfAny();
      Pack pack = PackReference.load(fields, source.folder(), packs, defaultPack);
      defaultPack = () -> pack;
      scenarios = fields.items("scenarios");
    }
    if (scenarios.isEmpty()) {
      throw root.error("this file has no scenarios");
    }
    for (Node node : scenarios) {
      Scenario scenario = new Scenario(root, node, packs, source.folder(), defaultPack, players);
      if (wanted.test(scenario.name())) {
        results.accept(scenario.run(used));
      }
    }
  }

  static void checkFormat(Fields fields) {
    fields.get("format").ifPresent(format -> FormatKey.check(format, FORMAT, "file"));
  }

  /** A file under a pack's {@code tests/} is played with that pack, even when it is run alone. */
  private Pack defaultPackFor(ScenarioFile source) {
    if (tested != null) {
      return tested;
    }
    for (Path at = source.folder().toAbsolutePath().normalize();
        at.getParent() != null;
        at = at.getParent()) {
      if (ScenarioFile.TESTS.equalsIgnoreCase(at.getFileName().toString())
          && PackPaths.isPack(at.getParent())) {
        return enclosing.computeIfAbsent(at.getParent(), packs::load);
      }
    }
    return packs.load(Packs.DEFAULT);
  }
}

package quint.studio.internal.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.PackMerger;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.zip.ByteBudget;
import quint.engine.Origin;
import quint.journey.internal.Journey;
import quint.studio.internal.balance.CsvReport;
import quint.studio.internal.card.PrintFolder;

/** The YAML of a pack's own files, for pointing at its lines. */
final class PackSource {
  private static final Pattern HAS_CARDS = Pattern.compile("(?m)^(cards|sequences) *:");

  private final Pack pack;
  private final Map<String, String> files;
  private final Node own;
  private final Set<String> parts = new LinkedHashSet<>(Set.of(PackFiles.MAIN));

  PackSource(Pack pack) {
    this.pack = pack;
    this.files = pack.files().own().files();
    this.own = PackMerger.read(pack).own();
    sections("include")
        .forEach(
            names -> names.items().forEach(name -> parts.add(PackPaths.included(name.text()))));
  }

  /** What is written under a top-level key, if anything is. */
  List<Node> sections(String key) {
    return own.entry(key).stream().toList();
  }

  List<Node.Entry> entries(String section) {
    return sections(section).stream().flatMap(node -> node.entries().stream()).toList();
  }

  /** Whether a step is written in the pack's own files. */
  boolean has(Origin step) {
    return text(step).isPresent();
  }

  /** A problem at the first of these steps that is the pack's own, or else with the whole pack. */
  Problem problem(List<Origin> steps, String message) {
    return steps.stream()
        .filter(this::has)
        .findFirst()
        .map(step -> problem(step, message))
        .orElse(Problem.in(pack.label(PackFiles.MAIN), message));
  }

  Problem problem(Origin step, String message) {
    String line =
        text(step).flatMap(text -> text.lines().skip(step.line() - 1L).findFirst()).orElse("");
    return new Problem(step.file(), step.line(), step.column(), message, line);
  }

  private Optional<String> text(Origin step) {
    return parts.stream()
        .filter(path -> pack.label(path).equals(step.file()))
        .findFirst()
        .map(path -> PackPaths.isSheet(path) ? "" : files.get(path));
  }

  /** The files of the pack's folder that look like a part of it, but that it does not use. */
  List<Problem> strayFiles(PackFolder folder) {
    List<Problem> found = new ArrayList<>();
    String advice = "this file is not part of the pack. To use it, add \"include: [%s]\" to %s.";
    folder.items().stream()
        .filter(
            file ->
                parts.stream().map(PackPaths::withoutTab).noneMatch(file.key()::equals)
                    && mayHaveCards(file))
        .forEach(
            file ->
                found.add(Problem.in(file.label(), advice.formatted(file.path(), PackFiles.MAIN))));
    var unused = PrintFolder.pictures(pack, folder, found::add);
    return found;
  }

  /**
   * A spreadsheet program marks a file that it has open by another, whose name starts with a tilde.
   */
  private boolean mayHaveCards(PackFolder.Item file) {
    String key = file.key();
    return PackPaths.isSheet(key)
        ? !key.startsWith(PackPaths.TESTS) && !key.matches("(.*/)?~.*") && !isAReport(file)
        : key.endsWith(".yaml")
            && !key.equals(Journey.FILE)
            && HAS_CARDS.matcher(files.getOrDefault(key, "")).find();
  }

  private static boolean isAReport(PackFolder.Item sheet) {
    try {
      return !PackPaths.isWorkbook(sheet.key())
          && sheet
              .text(new ByteBudget(PackPaths.MAX_BYTES, PackPaths.LIMIT))
              .startsWith(CsvReport.HEADER);
    } catch (BadInput noReport) {
      return false;
    }
  }
}

package quint.studio.internal.scenario;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.zip.ByteBudget;
import quint.saves.internal.position.PositionReader;

/**
 * A scenario file that has yet to be read.
 *
 * @param folder where a pack's path in it starts
 */
record ScenarioFile(String name, Path folder, Supplier<String> text) {
  static final String TESTS = "tests";
  private static final int MAX_BYTES = PositionReader.MAX_BYTES;
  private static final String LIMIT = "a scenario file may have at most 12 MB";

  static ScenarioFile of(Path file) {
    return new ScenarioFile(
        file.toString(), file.resolveSibling(""), () -> TextFiles.read(file, MAX_BYTES, LIMIT));
  }

  /** The YAML files under a folder, including those to which Notepad has added ".txt". */
  static List<ScenarioFile> under(Path folder) {
    return yamlFiles(folder).stream().map(ScenarioFile::of).toList();
  }

  /** The scenarios in a pack's folder, whatever the letter case of {@code tests}. */
  static List<ScenarioFile> ofPack(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> matches(child, TESTS))
          .sorted()
          .flatMap(tests -> under(tests).stream())
          .toList();
    } catch (IOException | UncheckedIOException notAFolder) {
      return List.of();
    }
  }

  /** The scenarios of a pack inside the program or a zip, which are read at once. */
  static List<ScenarioFile> inside(PackFolder pack, UnaryOperator<String> names) {
    ByteBudget budget = new ByteBudget(MAX_BYTES, "a zip's scenarios may have at most 12 MB");
    List<ScenarioFile> sources = new ArrayList<>();
    pack.select(PackPaths::isScenario)
        .forEach(
            (key, file) -> {
              byte[] bytes = file.bytes().apply(budget);
              sources.add(
                  new ScenarioFile(
                      names.apply(key), Path.of(""), () -> TextFiles.decode(file.label(), bytes)));
            });
    return sources;
  }

  private static List<Path> yamlFiles(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> Files.isRegularFile(file) && matches(file, "[^.].*\\.ya?ml(\\.txt)?"))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException failure) {
      throw new BadInput(
          Problem.in(folder.toString(), "this folder can't be read: " + failure.getMessage()));
    }
  }

  private static boolean matches(Path file, String pattern) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).matches(pattern);
  }
}

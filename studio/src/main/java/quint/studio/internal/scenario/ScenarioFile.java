package quint.studio.internal.scenario;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.yaml.TextFiles;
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

  /**
   * The scenarios of a pack inside the program, which lies in a jar or, during a build, in a
   * folder.
   */
  static List<ScenarioFile> ofBundled(String pack) {
    String path = "quint/packs/" + pack;
    URL url = Objects.requireNonNull(Packs.class.getClassLoader().getResource(path));
    try {
      if (!(url.openConnection() instanceof JarURLConnection entry)) {
        return readNow(Path.of(url.toURI()), pack);
      }
      try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
        return readNow(jar.getPath(path), pack);
      }
    } catch (IOException | URISyntaxException failure) {
      throw new IllegalStateException("the bundled scenarios can't be read", failure);
    }
  }

  private static List<ScenarioFile> readNow(Path folder, String pack) {
    List<ScenarioFile> sources = new ArrayList<>();
    for (Path file : yamlFiles(folder.resolve(TESTS))) {
      String text = TextFiles.read(file, MAX_BYTES, LIMIT);
      sources.add(new ScenarioFile(pack + "/" + folder.relativize(file), Path.of(""), () -> text));
    }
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

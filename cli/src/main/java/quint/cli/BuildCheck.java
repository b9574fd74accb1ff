package quint.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells {@code quint.cmd} whether to build, since a batch file can't compare files' times. */
final class BuildCheck {
  private BuildCheck() {}

  /** Takes the checkout and the file made by the last build. Exits with 0 if nothing is newer. */
  public static void main(String[] args) throws IOException {
    System.exit(isFresh(Path.of(args[0]), Path.of(args[1])) ? 0 : 1);
  }

  /** Folders count too, so that deleting a source is noticed. */
  static boolean isFresh(Path checkout, Path stamp) throws IOException {
    long built = Files.getLastModifiedTime(stamp).toMillis();
    for (Path source : sources(checkout)) {
      try (Stream<Path> files = Files.walk(source)) {
        if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<Path> sources(Path checkout) throws IOException {
    List<Path> sources =
        new ArrayList<>(List.of(checkout.resolve("pom.xml"), checkout.resolve("packs")));
    try (Stream<Path> modules = Files.list(checkout)) {
      modules.forEach(
          module -> sources.addAll(List.of(module.resolve("pom.xml"), module.resolve("src/main"))));
    }
    return sources.stream().filter(Files::exists).toList();
  }
}

package quint.effects;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.effects.internal.yaml.Names;

/** The packs inside the program, which lie in its jar or, during a build, in a folder. */
final class BundledPacks {
  private static final String ROOT = "quint/packs";
  private static final List<String> NAMES = inRoot(BundledPacks::list);

  private BundledPacks() {}

  static List<String> names() {
    return NAMES;
  }

  static Optional<String> find(String typed) {
    return NAMES.stream().filter(Names.normal(typed)::equals).findFirst();
  }

  static PackFiles.Layer read(String name) {
    return inRoot(root -> PackFolder.readLayer(root.resolve(name), name));
  }

  private static List<String> list(Path root) {
    try (Stream<Path> folders = Files.list(root)) {
      return folders
          .filter(folder -> Files.exists(folder.resolve(PackFiles.MAIN)))
          .map(folder -> folder.getFileName().toString())
          .sorted(
              Comparator.comparing((String name) -> !name.equals(Packs.DEFAULT))
                  .thenComparing(Comparator.naturalOrder()))
          .toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static <T> T inRoot(Function<Path, T> reader) {
    URL url =
        Objects.requireNonNull(
            BundledPacks.class.getClassLoader().getResource(ROOT), "the bundled packs are missing");
    try {
      if (!(url.openConnection() instanceof java.net.JarURLConnection entry)) {
        return reader.apply(Path.of(url.toURI()));
      }
      try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
        return reader.apply(jar.getPath(ROOT));
      }
    } catch (IOException | URISyntaxException failure) {
      throw new IllegalStateException("the bundled packs can't be read", failure);
    }
  }
}

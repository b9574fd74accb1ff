package quint.effects.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.TextFiles;
import quint.engine.internal.program.Schooling;

/** The packs inside the program, which lie in its jar or, during a build, in a folder. */
public final class BundledPacks {
  private static final String ROOT = "quint/packs";
  private static final List<String> NAMES = inRoot(BundledPacks::list);

  private static final Map<String, PackFiles.Layer> LAYERS = new ConcurrentHashMap<>();

  private BundledPacks() {}

  public static List<String> names() {
    return NAMES;
  }

  public static Optional<String> find(String typed) {
    return NAMES.stream().filter(Names.normal(typed)::equals).findFirst();
  }

  public static PackFiles.Layer read(String name) {
    return LAYERS.computeIfAbsent(name, first -> using(name, new PackReader()::layer));
  }

  /** The folder can be read only during the call. */
  static <T> T using(String name, Function<PackFolder, T> user) {
    return inRoot(root -> user.apply(DiskPacks.folder(root.resolve(name), name)));
  }

  /**
   * A bundled pack as Quint 1.0 had it, if it has since been written anew in format 2. The two
   * editions differ only in their main file.
   */
  public static Optional<PackFiles.Layer> firstEdition(PackFiles.Layer layer) {
    Optional<String> main =
        find(layer.name()).flatMap(name -> resource("/quint/first-editions/" + name + ".yaml"));
    if (main.isEmpty() || !mainFile(read(Names.normal(layer.name()))).equals(mainFile(layer))) {
      return Optional.empty();
    }
    Map<String, String> files = new HashMap<>(layer.files());
    files.put(PackFiles.MAIN, main.get());
    return Optional.of(new PackFiles.Layer(layer.name(), files));
  }

  private static String mainFile(PackFiles.Layer layer) {
    return layer.files().getOrDefault(PackFiles.MAIN, "");
  }

  /** What the computer players have learned of the bundled pack with this name, if there is one. */
  public static Optional<String> learned(String name) {
    return find(name).flatMap(found -> resource("/" + ROOT + "/" + found + "/" + Schooling.FILE));
  }

  private static Optional<String> resource(String path) {
    try (InputStream in = BundledPacks.class.getResourceAsStream(path)) {
      return in == null ? Optional.empty() : Optional.of(TextFiles.decode(path, in.readAllBytes()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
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

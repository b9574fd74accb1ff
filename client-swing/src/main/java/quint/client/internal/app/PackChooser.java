package quint.client.internal.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.saves.internal.AtomicFile;

/** The packs that can be played: the bundled ones, those in the user's folder, and any opened. */
public final class PackChooser {
  /**
   * A pack, or what is wrong with it.
   *
   * @param source a bundled name or a path
   */
  public record Entry(String source, Optional<Pack> pack, String error) {
    public String title() {
      return pack.map(loaded -> loaded.presentation().title())
          .orElseGet(() -> "✗ " + source.replaceFirst(".*[/\\\\]", ""));
    }
  }

  private PackChooser() {}

  /** Where the user may keep packs of their own, a folder each. */
  public static Path folder(App app) {
    return app.userFolder().resolve("packs");
  }

  /** Reads and compiles every pack, so keep it off Swing's thread. */
  public static List<Entry> load(App app, String alsoThis) {
    Set<String> sources = new LinkedHashSet<>(Packs.bundled());
    if (Files.isDirectory(folder(app))) {
      try (Stream<Path> inside = Files.list(folder(app))) {
        inside
            .filter(Files::isDirectory)
            .map(path -> path.toAbsolutePath().toString())
            .sorted()
            .forEach(sources::add);
      } catch (IOException failure) {
        app.notice(folder(app) + ": " + AtomicFile.reason(failure));
      }
    }
    sources.add(alsoThis);
    return sources.stream().map(source -> entry(app.packs(), source)).toList();
  }

  private static Entry entry(Packs packs, String source) {
    try {
      return new Entry(source, Optional.of(packs.load(source)), "");
    } catch (BadInput broken) {
      return new Entry(
          source,
          Optional.empty(),
          broken.problems().stream().map(Problem::headline).collect(Collectors.joining("\n")));
    }
  }

  /**
   * Lists the packs in the background, refills a shelf with them, and hands on the one from a
   * source.
   */
  public static void restock(App app, List<Entry> shelf, String source, Consumer<Entry> found) {
    app.inBackground(
        "Can't list the packs",
        () -> load(app, source),
        entries -> {
          shelf.clear();
          shelf.addAll(entries);
          found.accept(
              entries.stream()
                  .filter(entry -> entry.source().equals(source))
                  .findAny()
                  .orElseThrow());
        });
  }
}

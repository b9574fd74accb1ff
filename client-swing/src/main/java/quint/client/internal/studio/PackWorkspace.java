package quint.client.internal.studio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.engine.CardKind;

/**
 * A pack being edited: its files, its problems, and the last version that loaded. Call it on the
 * thread of {@code ui} alone; it reads and compiles on the other executor.
 */
final class PackWorkspace {
  private final Packs packs;
  private final PackLocation location;
  private final Executor background;
  private final Executor ui;
  private final PackScan scan;
  private final Map<String, SourceFile> sources =
      new TreeMap<>(
          Comparator.comparing((String path) -> !path.equals(PackFiles.MAIN))
              .thenComparing(Comparator.naturalOrder()));
  private final List<Runnable> listeners = new ArrayList<>();
  private Map<Path, String> stamps = Map.of();
  private CompiledPack build = CompiledPack.NONE;
  private @Nullable Pack lastGood;
  private boolean scanning;
  private boolean building;
  private boolean stale;
  private int saves;

  PackWorkspace(Packs packs, PackLocation location, Executor background, Executor ui) {
    this.packs = packs;
    this.location = location;
    this.background = background;
    this.ui = ui;
    this.scan = new PackScan(location);
  }

  void listen(Runnable listener) {
    listeners.add(listener);
  }

  PackLocation location() {
    return location;
  }

  String name() {
    return location.name();
  }

  /** The YAML files by their paths in the pack, the main one first. */
  Map<String, SourceFile> sources() {
    return Collections.unmodifiableMap(sources);
  }

  /** The last version that loaded, which is kept while the files are broken. */
  Optional<Pack> pack() {
    return Optional.ofNullable(lastGood);
  }

  List<Problem> problems() {
    List<Problem> unreadable =
        sources.values().stream().flatMap(source -> source.unreadable().stream()).toList();
    return unreadable.isEmpty() ? build.problems() : unreadable;
  }

  /** What is allowed but unlikely to be meant. Empty while the files are broken. */
  List<Problem> warnings() {
    Pack loaded = build.pack();
    return loaded == null ? List.of() : loaded.warnings();
  }

  Optional<CardKind> cardAt(String file, int line) {
    return build
        .cardAt(file, line)
        .flatMap(id -> pack().flatMap(pack -> pack.rules().components().kind(id)));
  }

  /** The source that a problem or a trace names, unless that is in a pack that this one extends. */
  Optional<String> fileOf(String label) {
    return sources.entrySet().stream()
        .filter(
            source ->
                label.equals(name() + "/" + source.getKey())
                    || label.equals(source.getValue().path().toString()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  boolean isUnsaved() {
    return sources.values().stream().anyMatch(SourceFile::isUnsaved);
  }

  /** Typing is compiled at the next {@link #poll}, so that errors don't flicker. */
  void type(String file, String text) {
    Objects.requireNonNull(sources.get(file)).type(text);
    stale = true;
  }

  void resolve(String file, boolean keepMine) {
    Objects.requireNonNull(sources.get(file)).resolve(keepMine);
    stale = true;
    changed();
  }

  /** Saves each file but those in conflict, and returns whether all is now saved. */
  boolean save() throws IOException {
    saves++;
    try {
      for (SourceFile source : sources.values()) {
        source.save();
      }
    } finally {
      changed();
    }
    return !isUnsaved();
  }

  /** Looks for outside edits, and compiles if anything has changed. */
  void poll() {
    if (scanning) {
      return;
    }
    scanning = true;
    int savesBefore = saves;
    Set<String> neighbours = build.neighbours();
    background.execute(
        () -> {
          Optional<PackScan.Result> found = tryScan(neighbours);
          ui.execute(
              () -> {
                scanning = false;
                // What was read before a save would look like an outside edit that undoes it.
                found.filter(files -> saves == savesBefore).ifPresent(this::applyScan);
                compileIfStale();
              });
        });
  }

  private Optional<PackScan.Result> tryScan(Set<String> neighbours) {
    try {
      return Optional.of(scan.scan(neighbours));
    } catch (IOException beingReplaced) {
      return Optional.empty();
    }
  }

  private void applyScan(PackScan.Result found) {
    Map<String, PackScan.Found> files = found.yaml();
    // Some editors delete a file before they write it, so the main one is never dropped.
    Predicate<String> isGone = path -> !files.containsKey(path) && !path.equals(PackFiles.MAIN);
    sources.entrySet().removeIf(old -> isGone.test(old.getKey()) && !old.getValue().isUnsaved());
    files.forEach(
        (path, file) ->
            sources
                .computeIfAbsent(path, absent -> new SourceFile(file.path()))
                .updateFromDisk(file.bytes()));
    stale |= !found.stamps().equals(stamps);
    stamps = found.stamps();
  }

  private void compileIfStale() {
    if (!stale || building) {
      return;
    }
    stale = false;
    building = true;
    Map<String, String> texts = new HashMap<>();
    sources.forEach((path, source) -> texts.put(path, source.text()));
    texts.keySet().removeIf(path -> !PackPaths.belongs(path));
    changed();
    background.execute(
        () -> {
          CompiledPack built = CompiledPack.of(packs, location, texts);
          ui.execute(
              () -> {
                building = false;
                build = built;
                lastGood = built.pack() == null ? lastGood : built.pack();
                changed();
              });
        });
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}

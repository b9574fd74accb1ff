package quint.effects;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import quint.effects.internal.PluginJar;
import quint.effects.internal.files.BundledPacks;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.files.PackReader;

/** Finds, reads and compiles packs. Thread-safe. */
public final class Packs {
  /** The pack that is played when none is named. */
  public static final String DEFAULT = "abbey";

  /** A pack never changes, so all loaders without plug-ins share the bundled ones. */
  private static final Map<String, Pack> WITHOUT_PLUGINS = new ConcurrentHashMap<>();

  private final List<StepPlugin> plugins;
  private final Map<String, Pack> bundled;

  /** A loader that knows only the built-in steps. */
  public Packs() {
    this(List.of());
  }

  /** A loader that also knows these steps. */
  public Packs(List<StepPlugin> plugins) {
    this.plugins = List.copyOf(plugins);
    this.bundled = plugins.isEmpty() ? WITHOUT_PLUGINS : new ConcurrentHashMap<>();
  }

  /**
   * A loader that also knows the steps that these jars list for {@link ServiceLoader}.
   *
   * @throws BadInput if a jar is missing or adds no step
   */
  public static Packs withPlugins(List<Path> jars) {
    List<StepPlugin> steps = new ArrayList<>();
    for (Path path : jars) {
      PluginJar jar = new PluginJar(path);
      if (!steps.addAll(jar.load(StepPlugin.class))) {
        throw jar.addsNo("step", StepPlugin.class);
      }
    }
    return new Packs(steps);
  }

  /** The names of the packs that come with Quint, the default first. */
  public static List<String> bundled() {
    return BundledPacks.names();
  }

  /**
   * Loads a bundled pack by name, or a folder, YAML file or zip by a path from the working folder.
   */
  public Pack load(String nameOrPath) {
    return load(nameOrPath, Path.of(""));
  }

  /**
   * Loads a bundled pack by name, or a folder, YAML file or zip by a path from {@code base}. A
   * bundled name wins; {@code ./abbey} is the folder.
   *
   * @throws BadInput with every problem in it
   */
  public Pack load(String nameOrPath, Path base) {
    Optional<String> name = BundledPacks.find(nameOrPath);
    return name.isPresent()
        ? bundled.computeIfAbsent(name.get(), found -> compile(BundledPacks.read(found)))
        : load(PackFolder.locate(nameOrPath, base));
  }

  /** Loads a pack from its folder, its main YAML file or a zip. */
  public Pack load(Path path) {
    PackFolder folder = PackFolder.open(path);
    return compile(new PackReader().read(folder), folder.labels());
  }

  /** Reads a pack's folder, and the packs that it extends, without compiling it. */
  public static PackFiles read(Path path) {
    return new PackReader().read(PackFolder.open(path));
  }

  /**
   * Compiles a pack that came from a save, a peer or an editor. It reads no file.
   *
   * @throws BadInput with every problem in it
   */
  public Pack compile(PackFiles files) {
    return compile(files, path -> files.own().name() + "/" + path);
  }

  /**
   * Compiles a folder's files as an editor now has them, looking up again the bundled pack that
   * they extend.
   */
  public Pack compile(PackFiles.Layer edited) {
    return compile(PackReader.withBases(edited));
  }

  private Pack compile(PackFiles files, UnaryOperator<String> labels) {
    return new Pack(files, labels, plugins, GameSetup.USUAL);
  }
}

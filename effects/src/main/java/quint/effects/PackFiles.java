package quint.effects;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import quint.effects.internal.yaml.Text;

/**
 * A whole pack as text, with the packs that it extends: what a save embeds and a host sends.
 *
 * @param layers the base pack first, and the pack itself last
 */
public record PackFiles(List<Layer> layers) {
  /** The file that every layer has. */
  public static final String MAIN = "pack.yaml";

  /** The most bytes that a pack may have. */
  public static final int MAX_BYTES = 8 << 20;

  public PackFiles {
    layers = List.copyOf(layers);
  }

  /** The key in {@link Layer#files} for a path as it is typed or stored. */
  public static String pathOf(String typed) {
    return Text.composed(typed)
        .replace('\\', '/')
        .toLowerCase(Locale.ROOT)
        .replaceFirst("\\.yml$", ".yaml");
  }

  /** Whether a file with this key is part of a pack. */
  public static boolean belongs(String path) {
    if (path.startsWith(".") || path.contains("/.") || path.startsWith("tests/")) {
      return false;
    }
    return path.startsWith("art/")
        ? path.endsWith(".txt") || path.endsWith(".png")
        : path.endsWith(".yaml");
  }

  /** The last layer: the pack's own files. */
  public Layer own() {
    return layers.get(layers.size() - 1);
  }

  /**
   * One pack's folder.
   *
   * @param name the bundled pack's or the folder's name
   * @param files by path inside the folder, with {@code /}: each YAML file outside {@code tests/},
   *     and {@code art/}. A PNG is in Base64.
   */
  public record Layer(String name, Map<String, String> files) {
    public Layer {
      files = Collections.unmodifiableMap(new TreeMap<>(files));
    }
  }
}

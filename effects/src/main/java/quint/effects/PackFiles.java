package quint.effects;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A whole pack as text, with the packs that it extends: what a save embeds and a host sends.
 *
 * @param layers the base pack first, and the pack itself last
 */
public record PackFiles(List<Layer> layers) {
  /** The file that every layer has. */
  public static final String MAIN = "pack.yaml";

  /** Copies the list. */
  public PackFiles {
    layers = List.copyOf(layers);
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
   *     and {@code art/}. A PNG is in Base64. Each card list that the pack includes is there too, a
   *     workbook's as CSV.
   */
  public record Layer(String name, Map<String, String> files) {
    /** Copies the files, sorted by path. */
    public Layer {
      files = Collections.unmodifiableMap(new TreeMap<>(files));
    }
  }
}

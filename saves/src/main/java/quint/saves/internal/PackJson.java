package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import quint.effects.PackFiles;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Names;

/** The JSON form of a whole pack: a list of layers, each with a name and its files' text. */
public final class PackJson {
  /** Images are in Base64, which takes four characters for three bytes. */
  private static final long MAX_CHARACTERS = PackPaths.MAX_BYTES * 3L / 2;

  private PackJson() {}

  public static ArrayNode write(PackFiles pack) {
    ArrayNode layers = JsonNodeFactory.instance.arrayNode();
    for (PackFiles.Layer layer : pack.layers()) {
      ObjectNode files = layers.addObject().put("name", layer.name()).putObject("files");
      layer.files().forEach(files::put);
    }
    return layers;
  }

  /**
   * Reads a pack's files, for {@link Packs#compile(PackFiles)}. Their names are only labels: never
   * use them as paths.
   *
   * @throws BadJson if this is not a pack, or is past a pack's size limit
   */
  public static PackFiles read(JsonNode json) {
    if (!json.isArray() || json.isEmpty()) {
      throw new BadJson("a pack must be a list of layers");
    }
    List<PackFiles.Layer> layers = new ArrayList<>();
    json.forEach(layer -> layers.add(JsonFields.read("a pack's layer", layer, PackJson::layer)));
    if (layers.stream()
            .flatMap(layer -> layer.files().values().stream())
            .mapToLong(String::length)
            .sum()
        > MAX_CHARACTERS) {
      throw new BadJson("the pack is too big: a pack may have at most 8 MB");
    }
    return new PackFiles(layers);
  }

  private static PackFiles.Layer layer(JsonFields json) {
    PackFiles.Layer layer = new PackFiles.Layer(json.text("name"), json.texts("files"));
    if (!layer.files().containsKey(PackFiles.MAIN)) {
      throw new BadJson("the pack " + Names.quote(layer.name()) + " has no " + PackFiles.MAIN);
    }
    return layer;
  }
}

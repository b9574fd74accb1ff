package quint.client.internal.studio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Yaml;

/**
 * What compiling a folder's texts gave.
 *
 * @param pack null if there are problems
 * @param cards for each file, the id of the card that starts at each line; empty after the last
 */
record CompiledPack(
    @Nullable Pack pack, List<Problem> problems, Map<String, NavigableMap<Integer, String>> cards) {
  static final CompiledPack NONE = new CompiledPack(null, List.of(), Map.of());

  static CompiledPack of(Packs packs, PackFiles.Layer files) {
    Map<String, NavigableMap<Integer, String>> cards = new HashMap<>();
    files
        .files()
        .forEach(
            (path, text) -> {
              if (path.endsWith(".yaml")) {
                cards.put(
                    path,
                    new Problems().attempt(() -> cardsIn(Yaml.parse(path, text)), new TreeMap<>()));
              }
            });
    try {
      return new CompiledPack(packs.compile(files), List.of(), cards);
    } catch (BadInput bad) {
      return new CompiledPack(null, bad.problems(), cards);
    }
  }

  /** The card whose script a line is part of. */
  Optional<String> cardAt(String file, int line) {
    return Optional.ofNullable(cards.get(file))
        .map(starts -> starts.floorEntry(line))
        .map(Map.Entry::getValue)
        .filter(id -> !id.isEmpty());
  }

  private static NavigableMap<Integer, String> cardsIn(Node file) {
    NavigableMap<Integer, String> starts = new TreeMap<>();
    for (Node.Entry section : file.entries()) {
      starts.put(section.key().spot().line(), "");
      if (section.name().equals("cards")) {
        section
            .value()
            .entries()
            .forEach(card -> starts.put(card.key().spot().line(), card.name()));
      }
    }
    return starts;
  }
}

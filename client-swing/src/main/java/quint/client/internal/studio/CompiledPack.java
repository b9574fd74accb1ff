package quint.client.internal.studio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.files.PackReader;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Yaml;

/**
 * What compiling a folder's texts gave.
 *
 * @param pack null if there are problems
 * @param cards for each file, the id of the card that starts at each line; empty after the last
 * @param neighbours the names of the packs beside it that it extends, or wants to
 */
record CompiledPack(
    @Nullable Pack pack,
    List<Problem> problems,
    Map<String, NavigableMap<Integer, String>> cards,
    Set<String> neighbours) {
  static final CompiledPack NONE = new CompiledPack(null, List.of(), Map.of(), Set.of());

  /** Compiles the YAML as it is typed, with the sheets, the art and the bases as they are saved. */
  static CompiledPack of(Packs packs, PackLocation location, Map<String, String> yaml) {
    Map<String, NavigableMap<Integer, String>> cards = new HashMap<>();
    yaml.forEach(
        (path, text) ->
            cards.put(
                path,
                new Problems().attempt(() -> cardsIn(Yaml.parse(path, text)), new TreeMap<>())));
    PackReader reader = new PackReader();
    try {
      PackFiles files = reader.read(PackFolder.open(location.path()).edited(location.name(), yaml));
      return new CompiledPack(packs.compile(files), List.of(), cards, reader.neighbours());
    } catch (BadInput bad) {
      return new CompiledPack(null, bad.problems(), cards, reader.neighbours());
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

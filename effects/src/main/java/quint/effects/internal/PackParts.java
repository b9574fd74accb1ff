package quint.effects.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.yaml.Yaml;
import quint.engine.CardKind;
import quint.engine.internal.program.Schooling;

/**
 * Picks from a pack's files those that a game needs, so that no file or message carries the rest.
 */
public final class PackParts {
  private static final List<String> SCENERY = List.of("back", "table", "title");

  private PackParts() {}

  /** Whether a pack has a journey of its own. A file of that name that it includes is none. */
  public static boolean hasJourney(PackFiles.Layer layer) {
    return layer.files().containsKey(PackPaths.JOURNEY)
        && Yaml.peek(PackFiles.MAIN, layer.files().getOrDefault(PackFiles.MAIN, ""), "include")
            .stream()
            .flatMap(names -> names.items().stream())
            .noneMatch(name -> PackPaths.included(name.text()).equals(PackPaths.JOURNEY));
  }

  /** The names of the pictures that a game of a pack can show. */
  public static Set<String> pictures(Pack pack) {
    Set<String> names = new LinkedHashSet<>(SCENERY);
    for (CardKind kind : pack.rules().components().kinds()) {
      names.add(kind.id());
      if (kind.role() == CardKind.Role.COUNTER) {
        names.add(LayoutSection.FIGURE + kind.id());
      }
    }
    CardLayout.of(pack)
        .symbols()
        .values()
        .forEach(name -> names.add(LayoutSection.OWN_SYMBOL + name));
    return names;
  }

  /**
   * What a save holds and a host sends: all but a journey and its pictures. In a journey's own game
   * the relics and twists are cards, and so keep theirs.
   */
  public static PackFiles forGames(Pack pack) {
    Set<String> shown = pictures(pack);
    return without(
        pack.files(),
        (path, hasJourney) ->
            hasJourney
                && (path.equals(PackPaths.JOURNEY)
                    || (path.startsWith(PackPaths.ART)
                        && !shown.contains(PackPaths.pictureName(path)))));
  }

  /** What a position holds: no picture, and no journey. */
  public static PackFiles rules(PackFiles files) {
    return without(
        files,
        (path, hasJourney) ->
            !PackPaths.hasRules(path) || (hasJourney && path.equals(PackPaths.JOURNEY)));
  }

  /**
   * Whether two packs differ at most in their pictures, their journeys and what has been learned.
   */
  public static boolean haveSameRules(PackFiles one, PackFiles other) {
    BiPredicate<String, Boolean> isLearned = (path, hasJourney) -> path.equals(Schooling.FILE);
    return without(rules(one), isLearned).equals(without(rules(other), isLearned));
  }

  /** The test is given each file's path, and whether its layer has a journey. */
  private static PackFiles without(PackFiles files, BiPredicate<String, Boolean> isLeftOut) {
    List<PackFiles.Layer> layers = new ArrayList<>();
    for (PackFiles.Layer layer : files.layers()) {
      boolean hasJourney = hasJourney(layer);
      Map<String, String> kept = new HashMap<>(layer.files());
      kept.keySet().removeIf(path -> isLeftOut.test(path, hasJourney));
      layers.add(new PackFiles.Layer(layer.name(), kept));
    }
    return new PackFiles(layers);
  }
}

package quint.studio.internal.card;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.yaml.Names;
import quint.engine.CardKind;

/**
 * A pack's pictures for paper. They are no part of its files, so no save or peer has to carry them.
 */
public final class PrintFolder {
  static final String BACK = "back";

  private static final String FOLDER = "print/";

  /** Each "did you mean" compares a name with every card, so a very full folder gets none. */
  private static final int MOST_WITH_HINTS = 1_000;

  private PrintFolder() {}

  /**
   * By card id, the pictures that a folder has for a pack. Each is called after its card's id or
   * name.
   *
   * @param unused is told of each other file there
   */
  public static Map<String, PackFolder.Item> pictures(
      Pack pack, PackFolder folder, Consumer<Problem> unused) {
    List<CardKind> kinds = pack.rules().components().kinds();
    List<String> ids = Stream.concat(Stream.of(BACK), kinds.stream().map(CardKind::id)).toList();
    Map<String, String> idsByName = new HashMap<>();
    kinds.forEach(kind -> idsByName.putIfAbsent(Cells.word(kind.name()), kind.id()));
    Map<String, PackFolder.Item> pictures = new HashMap<>();
    Map<String, PackFolder.Item> files =
        folder.select(key -> key.matches(FOLDER + "(?!thumbs\\.db|desktop\\.ini)[^/]+"));
    files.forEach(
        (key, file) -> {
          String name = key.substring(FOLDER.length()).replaceFirst("\\.png$", "");
          String typed = Names.normal(name);
          String id = ids.contains(typed) ? typed : idsByName.getOrDefault(Cells.word(name), typed);
          if (!key.endsWith(".png")) {
            unused.accept(
                Problem.in(file.label(), "this is never printed, since it is not a PNG file."));
          } else if (!ids.contains(id)) {
            unused.accept(
                Problem.in(
                    file.label(),
                    "this picture is never printed, since no card has the id "
                        + Names.quote(id)
                        + "."
                        + (files.size() > MOST_WITH_HINTS ? "" : Names.didYouMean(id, ids))));
          } else {
            pictures.put(id, file);
          }
        });
    return pictures;
  }
}

package quint.studio.internal.export;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.card.CardArt;
import quint.studio.internal.print.CardList;

/**
 * Writes a saved object for Tabletop Simulator, with its sheets, its back and its icon beside it.
 */
public final class TabletopExport {
  private static final int ICON_DOTS = 72;

  private final Path object;
  private final @Nullable String site;

  /**
   * An export to a JSON file.
   *
   * @param site the web folder in which the pictures will be put, if they are not to stay here
   */
  public TabletopExport(Path object, @Nullable String site) {
    this.object = object;
    this.site = site;
  }

  /** Writes nothing if any of the files would be refused. Returns the warnings. */
  public List<String> write(CardArt art, CardList cards, OutputGuard guard) throws IOException {
    List<CardSheet> sheets = CardSheet.holding(cards.kinds());
    List<Path> files =
        IntStream.rangeClosed(1, sheets.size())
            .mapToObj(number -> picture("-sheet-" + number))
            .toList();
    Path back = picture("-back");
    Path icon = picture("");
    guard.check(object, SavedObject.KIND);
    Stream.concat(files.stream(), Stream.of(back, icon))
        .forEach(file -> guard.check(file, PngFile.KIND));
    try (CardImages images = new CardImages(art, cards.kinds())) {
      SavedObject saved = new SavedObject();
      for (int at = 0; at < sheets.size(); at++) {
        guard.write(
            files.get(at), PngFile.KIND, PngFile.of(sheets.get(at).paint(images), CardSheet.DOTS));
        saved.add(sheets.get(at), address(files.get(at)), address(back));
      }
      guard.write(back, PngFile.KIND, PngFile.of(images.back(CardSheet.DOTS), CardSheet.DOTS));
      guard.write(icon, PngFile.KIND, PngFile.of(images.back(ICON_DOTS), ICON_DOTS));
      guard.write(
          object, SavedObject.KIND, saved.json(art.pack().presentation().title(), cards.stacks()));
      return images.warnings();
    }
  }

  private Path picture(String ending) {
    return object.resolveSibling(
        String.valueOf(object.getFileName()).replaceFirst("(?i)\\.json$", "") + ending + ".png");
  }

  /** The game takes a web address or a whole path, and none that is relative to the object. */
  private String address(Path picture) {
    return site == null
        ? picture.toAbsolutePath().normalize().toString()
        : site.replaceFirst("/*$", "/")
            + URLEncoder.encode(String.valueOf(picture.getFileName()), StandardCharsets.UTF_8)
                .replace("+", "%20");
  }
}

package quint.studio.internal.check;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import quint.art.internal.pixel.Sprite;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.LayoutSection;
import quint.effects.internal.PackParts;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Names;

/** Finds the pictures in a pack's folder that would not be shown. */
final class PictureCheck {

  /** Each "did you mean" compares a name with every card, so there is a limit. */
  private static final int MOST_HINTS = 50;

  private PictureCheck() {}

  static List<Problem> check(Pack pack, List<String> ofJourney) {
    Set<String> wanted = PackParts.pictures(pack);
    wanted.addAll(ofJourney);
    List<Problem> found = new ArrayList<>();
    for (String path : pack.files().own().files().keySet()) {
      if (!path.startsWith(PackPaths.ART)) {
        continue;
      }
      String name = PackPaths.pictureName(path);
      try {
        var unused = Sprite.read(bytes(pack, path));
        if (!wanted.contains(name)) {
          String hint = found.size() < MOST_HINTS ? Names.didYouMean(name, wanted) : "";
          String message =
              name.startsWith(LayoutSection.OWN_SYMBOL)
                  ? "this picture is never shown, since nothing under \"symbols\" in \"layout\" names %s.%s"
                  : "this picture is never shown, since no card has the id %s.%s";
          found.add(
              Problem.in(
                  pack.label(path),
                  message.formatted(
                      Names.quote(name.replaceFirst("^" + LayoutSection.OWN_SYMBOL, "")), hint)));
        }
      } catch (IllegalArgumentException unreadable) {
        found.add(
            Problem.in(
                pack.label(path), "this picture can't be shown: " + unreadable.getMessage()));
      }
    }
    return found;
  }

  private static byte[] bytes(Pack pack, String path) {
    return path.endsWith(".png")
        ? pack.image(path).orElseThrow()
        : pack.text(path).orElseThrow().getBytes(StandardCharsets.UTF_8);
  }
}

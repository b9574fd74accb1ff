package quint.studio.internal.card;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import quint.art.internal.CardIndex;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;

/** The colour of a card's frame, and the tones of it that the rest is drawn in. */
record Tint(Color full) {
  static final Tint NEUTRAL = new Tint(new Color(0x46566B));

  /**
   * The colour that the screen gives the card for an attribute. Or else one for its first tag, so
   * that cards of a sort look alike.
   */
  static Tint of(Components box, CardKind kind) {
    Optional<Color> shown = CardIndex.of(kind, box.attributes()).map(CardIndex::colour);
    if (shown.isPresent() || kind.tags().isEmpty()) {
      return shown.map(Tint::new).orElse(NEUTRAL);
    }
    List<Attribute.Value> tags =
        box.kinds().stream()
            .flatMap(each -> each.tags().stream().limit(1))
            .distinct()
            .map(Tint::asValue)
            .toList();
    return new Tint(CardIndex.colour(new Attribute("", tags), asValue(kind.tags().get(0))));
  }

  private static Attribute.Value asValue(String tag) {
    return new Attribute.Value(tag, tag, 0);
  }

  /** Behind a picture. */
  Color pale() {
    return mixed(Color.WHITE, 0.88f);
  }

  /** Behind dark letters. */
  Color light() {
    return mixed(Color.WHITE, 0.7f);
  }

  Color dark() {
    return mixed(Color.BLACK, 0.6f);
  }

  /** For letters on the full colour. */
  Color lettering() {
    return 299 * full.getRed() + 587 * full.getGreen() + 114 * full.getBlue() > 150_000
        ? Color.BLACK
        : Color.WHITE;
  }

  /** A picture of four shades in four tones of this colour. */
  BufferedImage paint(Sprite sprite) {
    List<Color> tones =
        List.of(
            mixed(Color.WHITE, 0.97f),
            mixed(Color.WHITE, 0.55f),
            mixed(Color.BLACK, 0.1f),
            mixed(Color.BLACK, 0.78f));
    BufferedImage image =
        new BufferedImage(sprite.width(), sprite.height(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < sprite.height(); y++) {
      for (int x = 0; x < sprite.width(); x++) {
        Shade shade = sprite.at(x, y);
        image.setRGB(x, y, shade == null ? 0 : tones.get(shade.ordinal()).getRGB());
      }
    }
    return image;
  }

  private Color mixed(Color other, float share) {
    float[] mix = full.getRGBColorComponents(null);
    float[] added = other.getRGBColorComponents(null);
    for (int at = 0; at < mix.length; at++) {
      mix[at] = Math.min(1, mix[at] * (1 - share) + added[at] * share);
    }
    return new Color(mix[0], mix[1], mix[2]);
  }
}

package quint.client.internal.journey;

import java.util.Optional;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.Emblem;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.table.CardPainter;
import quint.effects.Pack;
import quint.journey.internal.Journey;
import quint.journey.internal.Relic;
import quint.journey.internal.Rival;

/** A journey's pictures, with a stand-in for each that its pack lacks. */
final class JourneyArt {
  /** The size of each pixel of a scene or of a picture of the story. */
  static final int ZOOM = 2;

  static final int PLACE = 56;
  static final int SCENE_HEIGHT = 64;
  static final int STORY_HEIGHT = 72;
  private static final int WIDEST = 400;
  private static final int SMALL = 20;

  private final PackArt art;
  private final CardPainter cards;

  JourneyArt(Pack pack) {
    art = new PackArt(pack);
    cards = new CardPainter(pack);
  }

  CardPainter cards() {
    return cards;
  }

  Sprite portrait(Rival rival) {
    return art.picture(Rival.PREFIX + rival.id(), PackArt.FACE, PackArt.FACE)
        .orElseGet(() -> Emblem.of(rival.id()));
  }

  /** Without a picture, it is the symbol that it has at the table. */
  Sprite relic(Relic relic) {
    return art.picture(relic.marker().id(), PackArt.TOKEN, PackArt.TOKEN)
        .orElseGet(
            () -> {
              Sprite symbol = cards.symbols().of(relic.marker()).sprite(Shade.DARK);
              return Sprite.of(
                  PackArt.TOKEN,
                  PackArt.TOKEN,
                  (x, y) -> symbol.at(Math.floorDiv(x - 5, 2), Math.floorDiv(y - 5, 2)));
            });
  }

  /** A stage as it stands on the map. */
  Optional<Sprite> place(Journey.Stage stage) {
    return art.picture("place-" + stage.id(), PLACE, PLACE);
  }

  /** A stage from the inside. It repeats from left to right. */
  Optional<Sprite> scene(Journey.Stage stage) {
    return art.picture("scene-" + stage.id(), WIDEST, SCENE_HEIGHT);
  }

  /** The picture of the {@code opening}, the {@code victory} or the {@code defeat}. */
  Optional<Sprite> story(String part) {
    return art.picture("journey-" + part, WIDEST, STORY_HEIGHT);
  }

  Optional<Sprite> sky() {
    return art.picture("journey-sky", WIDEST, 128);
  }

  Sprite ground() {
    return art.picture("journey-ground", 128, 128).orElseGet(art::table);
  }

  Sprite traveller() {
    return art.picture("journey-traveller", SMALL, SMALL)
        .orElseGet(() -> Icon.PERSON.sprite(Shade.INK).outlined(Shade.PAPER));
  }

  /** For a dark ground. */
  Sprite life(boolean left) {
    return art.picture(left ? "journey-life" : "journey-life-lost", SMALL, SMALL)
        .orElseGet(() -> Symbol.named("heart").sprite(left ? Shade.PAPER : Shade.DARK));
  }
}

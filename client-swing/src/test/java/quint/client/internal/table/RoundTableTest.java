package quint.client.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.art.internal.CardIndex;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.Shade;
import quint.client.internal.WindowDriver;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Theme;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.Sight;
import quint.presenter.internal.view.PileView;

/** The layout and the faces of tables that are not Abbey's. */
class RoundTableTest {
  private record Look(Palette palette) implements Theme {
    @Override
    public double pace() {
      return 1;
    }

    @Override
    public void play(Sfx effect) {}
  }

  @ParameterizedTest
  @CsvSource({
    "hearts, 4",
    "spades, 4",
    "crazy-eights, 2",
    "crazy-eights, 5",
    "gin-rummy, 2",
    "golf, 1"
  })
  void everyCardIsOnScreenAndIsHitAtItsMiddle(String name, int players) {
    Pack pack = WindowDriver.PACKS.load(name).with(new GameSetup(players, Map.of()));
    Table dealt = Transcript.newGame(pack.rules(), 3).game().table();
    for (Dimension size : List.of(new Dimension(580, 540), new Dimension(1408, 960))) {
      assertReachable(pack, dealt, size, Sight.SIDE);
      assertReachable(pack, dealt, size, Sight.ALL);
    }
  }

  @Test
  void aHandOfThirtyShowsEveryCorner() {
    Pack pack = WindowDriver.PACKS.load("crazy-eights").with(new GameSetup(2, Map.of()));
    Components box = pack.rules().components();
    Pile hand = Pile.of(PlayerId.PLAYER1, Zone.HAND);
    List<Card> cards =
        box.kinds().stream().filter(kind -> !kind.isMarker()).limit(30).map(Card::of).toList();
    Table table = Table.builder(box).addAll(hand, cards).build();

    TableView view = assertReachable(pack, table, new Dimension(580, 540), Sight.SIDE);

    for (int index = 0; index < cards.size(); index++) {
      Rect bare = view.widget(new Hotspot.At(hand.at(index))).orElseThrow().box();
      assertThat(bare.width()).isGreaterThanOrEqualTo(IndexedFace.CORNER);
      assertThat(bare.height()).isGreaterThanOrEqualTo(22);
    }
  }

  @Test
  void theCornerAloneTellsEveryPlayingCardWithoutColour() {
    Pack pack = WindowDriver.PACKS.load("hearts");
    CardPainter painter = new CardPainter(pack);
    Set<List<Boolean>> corners = new HashSet<>();
    for (CardKind kind : pack.rules().components().kinds()) {
      if (!kind.isMarker()) {
        BufferedImage image = new BufferedImage(IndexedFace.CORNER, 23, BufferedImage.TYPE_INT_RGB);
        painter.paint(new Pen(image.createGraphics(), Palette.GREY, 1), Card.of(kind), 0, 0);
        int[] pixels = image.getRGB(0, 0, image.getWidth(), 23, null, 0, image.getWidth());
        corners.add(
            IntStream.of(pixels)
                .mapToObj(rgb -> rgb == Palette.GREY.color(Shade.PAPER).getRGB())
                .toList());
      }
    }
    assertThat(corners).hasSize(52);
  }

  @Test
  void eachValueOfAnotherAttributeHasItsOwnSignAndColour() {
    List<String> ids = List.of("sun", "red", "moon", "blue", "tide");
    Attribute clan =
        new Attribute(
            "clan",
            IntStream.range(0, ids.size())
                .mapToObj(at -> new Attribute.Value(ids.get(at), ids.get(at), at + 1))
                .toList());
    assertThat(clan.values().stream().map(value -> CardIndex.signOf(clan, value)))
        .doesNotHaveDuplicates();
    assertThat(clan.values().stream().map(value -> CardIndex.colour(clan, value)))
        .doesNotHaveDuplicates();
  }

  private static TableView assertReachable(Pack pack, Table table, Dimension size, Sight sight) {
    return WindowDriver.get(
        () -> {
          TableView view = new TableView(pack);
          Stage.of(new Look(Palette.GREEN), TableView.LEAST, view).setSize(size);
          view.show(sight.snapshot(pack.rules(), table, PlayerId.PLAYER1), PlayerId.PLAYER1);
          for (PileView pile : view.table().usedPiles()) {
            for (int index = 0; index < pile.cards().size(); index++) {
              if (!pile.cards().get(index).isHidden()) {
                Hotspot spot = view.spot(pile.id().at(index));
                Rect box = view.widget(spot).orElseThrow().box();
                Pointer middle =
                    new Pointer(box.x() + box.width() / 2.0, box.y() + box.height() / 2.0);
                assertThat(view.spotAt(middle)).as("%s at %s", spot, size).contains(spot);
              }
            }
          }
          return view;
        });
  }
}

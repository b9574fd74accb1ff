package quint.client.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.art.internal.pixel.Palette;
import quint.art.internal.pixel.Shade;
import quint.client.internal.WindowDriver;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Theme;
import quint.effects.Pack;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.BeatQueue;
import quint.presenter.internal.CardTracker;
import quint.presenter.internal.Sight;
import quint.presenter.internal.view.SeatNote;
import quint.presenter.internal.view.TableSnapshot;
import quint.saves.Positions;

/** Drawing, animating and hitting a table, on a stage of its own. */
class TableViewTest {
  private static final Pack ABBEY = WindowDriver.PACKS.load("abbey");
  private static final String FULL =
      """
      player1: {board: [novice, gardener, bellringer=5, cellarer, pilgrim], hand: [prior, abbot, scribe], discard: [almoner]}
      player2: {board: [scribe, prior, abbot, novice, gardener], discard: [pilgrim]}
      """;

  private record Look(Palette palette, boolean isIsometric) implements Theme {
    @Override
    public double pace() {
      return 1;
    }

    @Override
    public void play(Sfx effect) {}
  }

  @ParameterizedTest
  @ValueSource(strings = {"abbey", "feast", "broadside"})
  void animatingAGameEndsAtItsTableAndEveryFrameHasFourColours(String name) {
    Pack pack = WindowDriver.PACKS.load(name);
    Transcript game =
        Match.play(
            Transcript.newGame(pack.rules(), 3), Level.EASY.strategy(1), Level.EASY.strategy(2));
    WindowDriver.run(
        () -> {
          TableView view = new TableView(pack);
          Stage stage = stage(view, new Look(Palette.WARM, false), 300, 250);
          BeatQueue playback = new BeatQueue(pack.rules());
          playback.jumpTo(game.start());
          playback.add(game.events());
          view.show(playback.snapshot(), PlayerId.PLAYER1);
          view.animator().play(playback::next, () -> {});
          Set<Integer> colours = new HashSet<>();
          for (int frame = 0; stage.advance(0.13); frame++) {
            if (frame % 29 == 0) {
              Arrays.stream(pixels(stage.snapshot())).distinct().forEach(colours::add);
            }
          }
          assertThat(view.table())
              .isEqualTo(Sight.ALL.snapshot(pack.rules(), game.table(), PlayerId.PLAYER1));
          assertThat(colours)
              .containsExactlyInAnyOrderElementsOf(
                  Stream.of(Shade.values())
                      .map(shade -> Palette.WARM.color(shade).getRGB())
                      .toList());
        });
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.25, 1.5, 2})
  void pixelsStaySquareUnderDesktopScaling(double scaling) {
    WindowDriver.run(
        () -> {
          TableView view = new TableView(ABBEY);
          Stage stage = stage(view, new Look(Palette.GREEN, false), 600, 500);
          view.show(seen(table(FULL)), PlayerId.PLAYER1);
          BufferedImage image =
              new BufferedImage(
                  (int) (600 * scaling), (int) (500 * scaling), BufferedImage.TYPE_INT_RGB);
          Graphics2D graphics = image.createGraphics();
          graphics.scale(scaling, scaling);
          stage.paint(graphics);
          int size = stage.scale();
          assertThat(size).isEqualTo((int) (scaling * 500 / TableView.LEAST.height()));
          long uneven =
              IntStream.range(0, image.getWidth() * image.getHeight())
                  .filter(
                      at -> {
                        int x = at % image.getWidth();
                        int y = at / image.getWidth();
                        return image.getRGB(x, y) != image.getRGB(x - x % size, y - y % size);
                      })
                  .count();
          assertThat(uneven).isZero();
        });
  }

  /** A card is seen at a pixel if putting another card in its place changes that pixel. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aClickGoesToTheCardThatIsSeenUnderThePointer(boolean isometric) {
    WindowDriver.run(
        () -> {
          TableView view = new TableView(ABBEY);
          Stage stage = stage(view, new Look(Palette.GREEN, isometric), 360, 300);
          Table table = table(FULL);
          for (Place place : places(table)) {
            view.show(seen(replaced(table, place)), PlayerId.PLAYER1);
            int[] other = pixels(stage.snapshot());
            view.show(seen(table), PlayerId.PLAYER1);
            int[] shown = pixels(stage.snapshot());
            Set<Optional<Hotspot>> hits =
                IntStream.range(0, shown.length)
                    .filter(at -> shown[at] != other[at])
                    .mapToObj(
                        at ->
                            view.spotAt(new Pointer(at % 360 + 0.5, Math.floorDiv(at, 360) + 0.5)))
                    .collect(Collectors.toSet());
            assertThat(hits).containsExactly(Optional.of(new Hotspot.At(place)));
          }
        });
  }

  @ParameterizedTest
  @CsvSource({
    "580, 600",
    "800, 500",
    "1026, 708",
    "1056, 810",
    "1408, 960",
    "1990, 1290",
    "3300, 2000"
  })
  void noCardOfTheIsometricTableCoversAnotherOrIsCutOff(int width, int height) {
    WindowDriver.run(
        () -> {
          TableView view = new TableView(ABBEY);
          stage(view, new Look(Palette.GREEN, true), width, height);
          view.show(seen(table(FULL)), PlayerId.PLAYER1);
          TableScene scene = view.scene();
          List<Rectangle> cards =
              scene.backToFront().stream()
                  .map(shown -> shown.piece().home)
                  .map(box -> new Rectangle(box.x(), box.y(), box.width(), box.height()))
                  .toList();
          assertThat(cards)
              .hasSize(20)
              .allSatisfy(
                  card -> {
                    assertThat(cards).filteredOn(card::intersects).containsExactly(card);
                    assertThat(
                            new Rectangle(scene.screen().width(), scene.screen().height())
                                .contains(card))
                        .isTrue();
                  });
        });
  }

  @Test
  void aGaugeHasAFigureThatWearsWithIt() {
    Pack pack = WindowDriver.PACKS.load("broadside");
    WindowDriver.run(
        () -> {
          TableView view = new TableView(pack);
          Stage stage = stage(view, new Look(Palette.GREEN, false), 290, 270);
          List<Integer> ships =
              IntStream.of(30, 21, 20, 10, 1, 0)
                  .mapToObj(
                      hull -> {
                        view.show(
                            Sight.SIDE.snapshot(
                                pack.rules(),
                                table(
                                    "{pack: broadside, player1: {board: [hull=%d]}}"
                                        .formatted(hull)),
                                PlayerId.PLAYER1),
                            PlayerId.PLAYER1);
                        Rect ship = view.scene().projection().figure(PlayerId.PLAYER1);
                        return Arrays.hashCode(
                            pixels(
                                stage
                                    .snapshot()
                                    .getSubimage(ship.x(), ship.y(), ship.width(), ship.height())));
                      })
                  .toList();
          assertThat(ships).map(ships::indexOf).containsExactly(0, 0, 2, 3, 3, 5);
        });
  }

  @Test
  void theSameWordsLookDifferentAsAChanceAndAsADanger() {
    WindowDriver.run(
        () -> {
          TableView view = new TableView(ABBEY);
          Stage stage = stage(view, new Look(Palette.GREEN, false), 290, 270);
          view.show(seen(table(FULL)), PlayerId.PLAYER1);
          Rect bar = view.farBar().orElseThrow();
          assertThat(List.of(SeatNote.Tone.CHANCE, SeatNote.Tone.DANGER))
              .map(
                  tone -> {
                    view.setMarks(
                        Marks.NONE.withNotes(Map.of(PlayerId.PLAYER2, new SeatNote(tone, "Wins"))));
                    return stage.snapshot().getRGB(bar.right() - 2, bar.centerY());
                  })
              .containsExactly(
                  Palette.GREEN.color(Shade.PAPER).getRGB(),
                  Palette.GREEN.color(Shade.INK).getRGB());
        });
  }

  @Test
  void aScreenReaderFindsEveryCard() {
    WindowDriver.run(
        () -> {
          TableView view = new TableView(ABBEY);
          AccessibleContext stage =
              stage(view, new Look(Palette.GREY, false), 600, 500).getAccessibleContext();
          view.show(seen(table(FULL)), PlayerId.PLAYER1);
          assertThat(
                  IntStream.range(0, stage.getAccessibleChildrenCount())
                      .mapToObj(
                          at ->
                              stage
                                  .getAccessibleChild(at)
                                  .getAccessibleContext()
                                  .getAccessibleName()))
              .hasSize(20)
              .contains(
                  "Bellringer, value 5 (printed 3), Player 1's board, place 3. Swap two adjacent cards on either board.",
                  "Hidden card, Player 2's hand, place 1.",
                  "Player 2's discard pile, 1 card");
        });
  }

  private static Stage stage(TableView view, Look look, int width, int height) {
    Stage stage = Stage.of(look, TableView.LEAST, view);
    stage.setSize(width, height);
    return stage;
  }

  private static Table table(String position) {
    return new Positions(WindowDriver.PACKS)
        .parse("test", position, Path.of(""))
        .transcript()
        .start();
  }

  private static TableSnapshot seen(Table table) {
    return Sight.SIDE.snapshot(ABBEY.rules(), table, PlayerId.PLAYER1);
  }

  private static List<Place> places(Table table) {
    List<Place> places = new ArrayList<>();
    new CardTracker<>(seen(table), places::add);
    return places.stream()
        .filter(
            place ->
                place.zone() == Zone.BOARD
                    || (place.zone() == Zone.HAND && place.holder() == PlayerId.PLAYER1))
        .toList();
  }

  private static Table replaced(Table table, Place place) {
    return table.after(
        List.of(
            new Event.MoveCard(
                table.card(place).id(), place, null, Event.Reason.REMOVE, null, null),
            new Event.MoveCard("almoner", null, place, Event.Reason.CREATE, null, null)));
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}

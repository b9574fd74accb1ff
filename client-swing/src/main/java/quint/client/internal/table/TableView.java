package quint.client.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.client.internal.pixel.Icon;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.BeatQueue;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.TableSnapshot;

/**
 * Shows any table from either side, animates beats, and reports what is pointed at. It fills any
 * box, drawing with smaller pixels than its stage if it must; {@link Stage#of} puts it in a Swing
 * panel.
 */
public final class TableView extends Widget {
  /** The room in which it is drawn with its stage's own pixels, without a prompt bar. */
  public static final Rect LEAST =
      new Rect(0, 0, TableLayout.LEAST_WIDTH, TableLayout.leastHeight(0));

  private final Pack pack;
  private final CardPainter painter;
  private final TableSprites sprites;
  private final BeatPlayer beatPlayer = new BeatPlayer(this::perform, this::sound);
  private final HotspotWidgets widgets;
  private List<GameView.PlayerView> players =
      PlayerId.first(2).stream().map(Lineup.NOBODY::view).toList();
  private Consumer<Beat> onBeat = beat -> {};
  private @Nullable GameView followed;
  private PlayerId side = PlayerId.PLAYER1;
  private Projection projection;
  private @Nullable Widget promptBar;
  private int promptHeight;
  private Viewport viewport = new Viewport(LEAST, 1, 1);
  private boolean skipping;

  public TableView(Pack pack) {
    this.pack = pack;
    this.painter = new CardPainter(pack);
    this.sprites = new TableSprites(new BeatQueue(pack.rules()).snapshot());
    this.widgets = new HotspotWidgets(this, sprites);

    this.projection = project(LEAST);
  }

  public CardPainter painter() {
    return painter;
  }

  public void setListener(TableListener listener) {
    widgets.setListener(listener);
  }

  /** Tells a listener of each beat as it begins. */
  public void onBeat(Consumer<Beat> listener) {
    onBeat = listener;
  }

  public void setPlayers(List<GameView.PlayerView> seated) {
    players = seated;
    arrange();
  }

  public PlayerId side() {
    return side;
  }

  /** Keeps a strip of the table for a widget, where it covers no card. */
  public void setPromptBar(Widget widget, int height) {
    promptBar = add(widget);
    promptHeight = height;
    layout();
  }

  /** Shows a table at once, with this player at the near side, and stops any animation. */
  public void show(TableSnapshot table, PlayerId near) {
    beatPlayer.clear();
    side = near;
    sprites.reset(table);
    layout();
  }

  /** As {@link #show}, but the cards slide over from where they were: for an undo or an edit. */
  public void glideTo(TableSnapshot table) {
    beatPlayer.clear();
    sprites.resetGliding(table, projection);
    arrange();
  }

  /** Animates beats that follow on from the table, and then runs {@code whenDone}. */
  public void play(Supplier<Optional<Beat>> beats, Runnable whenDone) {
    beatPlayer.play(
        beats,
        () -> {
          sprites.featured = null;
          arrange();
          whenDone.run();
        });
    repaint();
  }

  /** Shows and animates a game. Call it with each new view. */
  public void follow(GamePresenter game, GameView view) {
    GameView before = followed;
    followed = view;
    players = view.players();
    if (before == null || view.side() != before.side() || view.viewer() != before.viewer()) {
      show(view.table(), view.side());
    } else if (view.rewinds() != before.rewinds()) {
      glideTo(view.table());
    }
    if (view.animating()) {
      play(game::nextBeat, game::caughtUp);
    }
  }

  /** Starts the queued beats now instead of at the next frame, so that input has no lag. */
  public void startNow() {
    beatPlayer.advance(0);
  }

  public boolean isPlaying() {
    return beatPlayer.isPlaying();
  }

  /** Jumps to the end of every animation. */
  public void skip() {
    advance(Double.POSITIVE_INFINITY);
    repaint();
  }

  /** The table as far as the animation has come. */
  public TableSnapshot table() {
    return sprites.seen;
  }

  /** The card at a spot, or on top of a pile. */
  public Optional<Card> card(Hotspot spot) {
    return sprites.top(spot).map(piece -> piece.card);
  }

  public Marks marks() {
    return sprites.marks;
  }

  public void setMarks(Marks marks) {
    if (!marks.equals(marks())) {
      sprites.marks = marks;
      arrange();
    }
  }

  /** The spot that has the focus. */
  public Optional<Hotspot> pointed() {
    return Optional.ofNullable(sprites.pointed);
  }

  /** What is seen at a point of the stage. */
  Optional<Hotspot> spotAt(Pointer pointer) {
    return pointer.isIn(box()) ? scene().spotAt(viewport.local(pointer)) : Optional.empty();
  }

  /** The widget that stands for a spot, to give it the focus or to find where it is. */
  public Optional<Widget> widget(Hotspot spot) {
    return widgets.at(spot);
  }

  /** A spot in words, as a screen reader says it. */
  public String describe(Hotspot spot) {
    if (spot instanceof Hotspot.Pile pile) {
      int count = table().cards(pile.player(), pile.zone()).size();
      return describe(pile.player(), pile.zone())
          + ", "
          + count
          + (count == 1 ? " card" : " cards");
    }
    Place place = spot instanceof Hotspot.Gap gap ? gap.place() : ((Hotspot.At) spot).place();
    String row = describe(place.holder(), place.zone());
    if (spot instanceof Hotspot.Gap) {
      return "Slot " + (place.index() + 1) + " of " + row;
    }
    String where = ", " + row + ", place " + (place.index() + 1) + ". ";
    return card(spot)
        .map(card -> painter.describe(card) + where + card.kind().text())
        .orElse("")
        .strip();
  }

  private String describe(PlayerId player, Zone zone) {
    String name = players.get(player.ordinal()).name();
    return (name.equals("You") ? "your " : name + "'s ")
        + (zone == Zone.DISCARD ? "discard pile" : zone.id());
  }

  @Override
  protected void layout() {
    int stageScale = stage().map(Stage::scale).orElse(1);
    viewport =
        Viewport.fitting(box(), stageScale, isIsometric() ? Isometric.LEAST : LEAST, promptHeight);
    projection = project(viewport.area(LEAST));
    if (promptBar != null) {
      promptBar.place(viewport.onStage(projection.promptBar()));
    }
    sprites.arrange(projection, false);
    arrange();
  }

  @Override
  protected boolean advance(double seconds) {
    if (isIsometric() != projection instanceof Isometric) {
      layout();
    }
    skipping =
        Double.isInfinite(seconds)
            && stage().filter(on -> Double.isFinite(on.theme().pace())).isPresent();
    beatPlayer.advance(seconds);
    return sprites.advance(seconds) || isPlaying();
  }

  @Override
  protected void paint(Pen pen) {
    viewport.draw(pen, new TableRenderer(scene(), painter)::paint);
  }

  @Override
  protected void paintOver(Pen pen) {
    viewport.draw(pen, new TableRenderer(scene(), painter)::paintAirborne);
  }

  @Override
  protected Widget widgetAt(Pointer pointer) {
    Optional<Widget> spot = spotAt(pointer).flatMap(this::widget);
    return spot.isEmpty() && promptBar != null && pointer.isIn(promptBar.box())
        ? super.widgetAt(pointer)
        : spot.orElse(this);
  }

  /** A point of the stage in the table's own pixels. */
  Pointer local(Pointer pointer) {
    return viewport.local(pointer);
  }

  /** Whether there is something to choose in the prompt bar. */
  boolean promptBarHasChoices() {
    return promptBar != null && promptBar.descendants().anyMatch(Widget::isFocusable);
  }

  /** Sends the cards to their places. */
  void arrangePieces() {
    sprites.arrange(projection, true);
    repaint();
  }

  private double perform(Beat beat) {
    sprites.follow(beat, projection);
    Optional.ofNullable(beat.goal())
        .ifPresent(winner -> beatPlayer.light(sprites.row(winner, Zone.BOARD)));
    arrange();
    if (!skipping) {
      BeatEffects.sound(beat).ifPresent(this::play);
    }
    onBeat.accept(beat);
    return BeatEffects.seconds(beat);
  }

  private void sound(int step) {
    if (!skipping) {
      stage().ifPresent(on -> on.theme().playNote(step));
    }
  }

  private void arrange() {
    arrangePieces();
    widgets.cover(scene().spots(), viewport);
  }

  private TableScene scene() {
    return new TableScene(sprites, projection, List.of(bar(side.opponent()), bar(side)));
  }

  private PlayerBar bar(PlayerId player) {
    GameView.PlayerView seated = players.get(player.ordinal());
    Icon icon =
        switch (seated.role()) {
          case PERSON -> Icon.PERSON;
          case COMPUTER -> Icon.COMPUTER;
          case REMOTE -> Icon.NETWORK;
          case TUTOR -> Icon.BOOK;
          case SOLVER -> Icon.STAR;
        };
    return new PlayerBar(
        projection.playerBar(player), player, seated.name(), icon, table().markers(player));
  }

  private Projection project(Rect area) {
    int slots = pack.presentation().slots();
    boolean grows = pack.rules().components().zone(Zone.BOARD).limit() > slots;
    int promptRoom = (int) Math.ceil(promptHeight * viewport.zoom());
    return isIsometric()
        ? new Isometric(area, TableLayout.whole(area.width(), side, slots, grows), side, promptRoom)
        : new Overhead(area, new TableLayout(area, side, slots, grows, promptRoom));
  }

  private boolean isIsometric() {
    return stage().filter(on -> on.theme().isIsometric()).isPresent();
  }
}

package quint.client.internal.table;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.presenter.internal.BeatQueue;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/**
 * Shows any table from either side, animates beats, and reports what is pointed at. It fills any
 * box, drawing with smaller pixels than its stage if it must; {@link Stage#of} puts it in a Swing
 * panel.
 */
public final class TableView extends Widget {
  /** The room in which it is drawn with its stage's own pixels, without a prompt bar. */
  public static final Rect LEAST =
      new Rect(0, 0, FacingLayout.LEAST_WIDTH, FacingLayout.leastHeight(0));

  private final TableFit fit;
  private final CardPainter painter;
  private final TableSprites sprites;
  private final TableAnimator animator;
  private final HotspotWidgets widgets;
  private final PromptSlot promptSlot = new PromptSlot();
  private List<GameView.PlayerView> players;
  private @Nullable GameView followed;
  private PlayerId side = PlayerId.PLAYER1;
  private Projection projection;

  private @Nullable Sprite opponent;

  public TableView(Pack pack) {
    this.painter = new CardPainter(pack);
    this.players = pack.rules().components().players().stream().map(Lineup.NOBODY::view).toList();
    this.fit = new TableFit(pack, painter, this::bars);
    this.sprites =
        new TableSprites(new BeatQueue(pack.rules()).snapshot(), fit.isFacing(), painter.numbers());
    this.animator = new TableAnimator(this, sprites);
    this.widgets = new HotspotWidgets(this, sprites);
    this.projection = fit.project(sprites.seen);
  }

  public CardPainter painter() {
    return painter;
  }

  public void setListener(TableListener listener) {
    widgets.setListener(listener);
  }

  public TableAnimator animator() {
    return animator;
  }

  public void setPlayers(List<GameView.PlayerView> seated) {
    players = seated;
    layout();
  }

  /** Gives the far player a face. */
  public void setOpponent(Sprite face) {
    opponent = face;
    layout();
  }

  public PlayerId side() {
    return side;
  }

  /** Keeps a strip of the table for a widget, where it covers no card. */
  public void setPromptBar(Widget widget, int height) {
    promptSlot.fill(add(widget), height);
    layout();
  }

  public PromptSlot promptSlot() {
    return promptSlot;
  }

  /** Where on the stage the far player's bar lies, if two players face each other. */
  public Optional<Rect> farBar() {
    return isFacing()
        ? Optional.of(fit.viewport().onStage(projection.playerBar(side.opponent())))
        : Optional.empty();
  }

  /** Shows a table at once, with this player at the near side, and stops any animation. */
  public void show(TableSnapshot table, PlayerId near) {
    animator.beats.clear();
    side = near;
    sprites.reset(table);
    layout();
  }

  /** As {@link #show}, but the cards slide over from where they were: for an undo or an edit. */
  public void glideTo(TableSnapshot table) {
    animator.beats.clear();
    projection = fit.project(table);
    sprites.resetGliding(table, projection);
    placePromptBar();
    arrange();
  }

  /** Shows and animates a game. Call it with each new view. */
  public void follow(GamePresenter game, GameView view) {
    GameView before = followed;
    followed = view;
    players = view.players();
    if (before == null || view.side() != before.side() || view.viewer() != before.viewer()) {
      // The table is not turned round for somebody who may well pass without looking.
      boolean glance = before != null && view.offer() != null && view.offer().has(Command.PASS);
      show(view.table(), glance ? side : view.side());
    } else if (view.rewinds() != before.rewinds()) {
      glideTo(view.table());
    } else if (!view.animating() && !view.table().underway().equals(table().underway())) {
      sprites.seen = view.table();
      repaint();
    }
    if (view.animating()) {
      animator.play(game::nextBeat, game::caughtUp);
    }
  }

  public boolean isPlaying() {
    return animator.beats.isPlaying();
  }

  /**
   * Whether two players face each other with only the four collections. No other table has an
   * isometric view.
   */
  public boolean isBasic() {
    return fit.isFacing() && painter.components().isBasic();
  }

  /** Whether two players face each other, with no piles between them. */
  public boolean isFacing() {
    return fit.isFacing();
  }

  /** The card on which the one at a spot is drawn, if it is attached to one. */
  public Optional<Hotspot> bearer(Hotspot spot) {
    return spot instanceof Hotspot.At at && card(spot).isPresent()
        ? Attachments.bearer(table(), at.place()).map(this::spot)
        : Optional.empty();
  }

  /** Whether a pile has a place on the table just now. */
  public boolean isDrawn(Pile pile) {
    return projection.area(pile).isPresent();
  }

  /** Shows all that there is to say of the card at a place. */
  public void explain(Place place, CardDetail detail) {
    detail.show(table().card(place), CardNotes.of(names(), place));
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
    return pointer.isIn(box()) ? scene().spotAt(fit.viewport().local(pointer)) : Optional.empty();
  }

  /** The widget that stands for a spot, to give it the focus or to find where it is. */
  public Optional<Widget> widget(Hotspot spot) {
    return widgets.at(spot);
  }

  /** Where on the stage the card at a place comes to rest, if it is drawn. */
  public Optional<Rect> box(Place place) {
    return widget(spot(place))
        .map(
            widget ->
                sprites.piece(place).card.kind().isMarker()
                    ? widget.box()
                    : fit.viewport().onStage(sprites.piece(place).home));
  }

  /** Where the card at a place is seen: by itself, or as part of its stack. */
  public Hotspot spot(Place place) {
    PileView pile = table().pile(place.pile());
    return pile.look() == PileRule.Look.STACK && place.index() < pile.cards().size()
        ? new Hotspot.Stack(place.pile())
        : new Hotspot.At(place);
  }

  /** A spot in words, as a screen reader says it. */
  public String describe(Hotspot spot) {
    return names().of(spot, card(spot));
  }

  /** The table's piles and spots in words. */
  public SpotNames names() {
    return new SpotNames(table(), players, painter);
  }

  @Override
  protected void layout() {
    refit();
    placePromptBar();
    sprites.arrange(projection, false);
    arrange();
  }

  @Override
  protected boolean advance(double seconds) {
    if (isIsometric() != projection instanceof Isometric) {
      layout();
    }
    return animator.advance(seconds);
  }

  @Override
  protected void paint(Pen pen) {
    fit.viewport().draw(pen, new TableRenderer(scene(), painter)::paint);
    bars()
        .face(side)
        .ifPresent(
            face -> fit.viewport().draw(pen, table -> Badges.face(table, face, projection.face())));
  }

  @Override
  protected void paintOver(Pen pen) {
    fit.viewport().draw(pen, new TableRenderer(scene(), painter)::paintAirborne);
  }

  @Override
  protected Widget widgetAt(Pointer pointer) {
    return promptSlot.over(spotAt(pointer).flatMap(this::widget), pointer).orElse(this);
  }

  /** A point of the stage in the table's own pixels. */
  Pointer local(Pointer pointer) {
    return fit.viewport().local(pointer);
  }

  /** Sends the cards to their places. */
  void arrangePieces() {
    sprites.arrange(projection, true);
    repaint();
  }

  /** Starts to show the table after a beat. */
  void moveOn(Beat beat) {
    sprites.follow(beat, projection);
    if (!isBasic()) {
      projection = fit.project(table());
      if (fit.isOutgrown(projection)) {
        refit();
      }
      placePromptBar();
    }
    arrange();
  }

  private void refit() {
    fit.fit(
        box(),
        stage().map(Stage::scale).orElse(1),
        promptSlot.height(),
        isIsometric(),
        side,
        table());
    projection = fit.project(table());
  }

  private void placePromptBar() {
    promptSlot.place(fit.viewport().onStage(projection.promptBar()));
  }

  void arrange() {
    arrangePieces();
    widgets.cover(scene().spots(), fit.viewport());
  }

  TableScene scene() {
    return new TableScene(
        sprites,
        projection,
        bars().placed(table(), side, projection),
        fit.viewport().area(LEAST),
        fit.isFacing());
  }

  private PlayerBars bars() {
    return new PlayerBars(players, painter, fit.isFacing(), opponent);
  }

  private boolean isIsometric() {
    return isBasic() && stage().filter(on -> on.theme().isIsometric()).isPresent();
  }
}

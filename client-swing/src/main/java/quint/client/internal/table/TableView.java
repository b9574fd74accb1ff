package quint.client.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.client.internal.pixel.Icon;
import quint.client.internal.ui.Box;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * Shows any table from either side, animates events, and reports what is pointed at. It fills any
 * box, drawing with smaller pixels than its stage if it must; {@link Stage#of} puts it in a Swing
 * panel. Give it whole tables: it hides what {@link #setSight} says.
 */
public final class TableView extends Widget {
  /** The room in which it is drawn with its stage's own pixels, when it has no band. */
  public static final Box LEAST = new Box(0, 0, Layout.LEAST_WIDTH, Layout.leastHeight(0));

  private final Pack pack;
  private final CardPainter painter;
  private final Tableau tableau;
  private final Playhead playhead = new Playhead(this::perform, this::sound, this::settle);
  private final SpotWidgets widgets;
  private final String[] names = {"Player 1", "Player 2"};
  private final Icon[] icons = {Icon.PERSON, Icon.PERSON};
  private AnimationListener audience = new AnimationListener() {};
  private Table table;
  private Player side = Player.PLAYER1;
  private Sight sight = Sight.SIDE;
  private Set<Player> acting = Set.of();
  private Projection projection;
  private @Nullable Widget band;
  private int bandHeight;
  private Viewport viewport = new Viewport(LEAST, 1, 1);
  private boolean skipping;

  public TableView(Pack pack) {
    this.pack = pack;
    this.painter = new CardPainter(pack);
    this.tableau = new Tableau(pack.rules());
    this.widgets = new SpotWidgets(this, tableau);
    this.table = tableau.seen();
    this.projection = project(LEAST);
  }

  public CardPainter painter() {
    return painter;
  }

  public void setListener(TableListener listener) {
    widgets.setListener(listener);
  }

  public void setAnimationListener(AnimationListener listener) {
    audience = listener;
  }

  public void setPlayer(Player player, String name, Icon icon) {
    names[player.ordinal()] = name;
    icons[player.ordinal()] = icon;
    arrange();
  }

  /** Sets who sits at the near side, and how much is shown. */
  public void setSight(Player near, Sight shown) {
    side = near;
    sight = shown;
    tableau.reset(table, sight.of(table, side));
    layout();
  }

  public Player side() {
    return side;
  }

  /** Names the players who are at this screen. Their own moves are shown without pauses. */
  public void setActing(Set<Player> players) {
    acting = Set.copyOf(players);
  }

  /** Keeps a strip of the table for a widget, where it covers no card. */
  public void setBand(Widget widget, int height) {
    band = add(widget);
    bandHeight = height;
    layout();
  }

  /** Shows a table at once, dropping any events that wait. */
  public void show(Table whole) {
    playhead.clear();
    table = whole;
    setSight(side, sight);
  }

  /** As {@link #show}, but the cards slide over from where they were: for an undo or an edit. */
  public void glideTo(Table whole) {
    playhead.clear();
    table = whole;
    tableau.morph(table, sight.of(table, side), projection);
    arrange();
  }

  /** Animates events after those that already wait. They must follow on from one another. */
  public void play(List<Event> events) {
    playhead.add(events);
    repaint();
  }

  /**
   * Begins on the events that wait without waiting for the next frame, so that input has no lag.
   */
  public void startNow() {
    playhead.advance(0);
  }

  public boolean isPlaying() {
    return playhead.isPlaying();
  }

  /** Jumps to the end of every animation. */
  public void skip() {
    advance(Double.POSITIVE_INFINITY);
    repaint();
  }

  /** The whole table, as far as the animation has come. */
  public Table table() {
    return table;
  }

  /** {@link #table} without what is hidden. */
  public Table seen() {
    return tableau.seen();
  }

  /** The card as it is drawn: hidden if it can't be seen, and at its value with any bonuses. */
  public Card card(Place place) {
    return tableau.piece(place).card;
  }

  /** The card at a spot, or on top of a pile. */
  public Optional<Card> card(Spot spot) {
    return tableau.top(spot).map(piece -> piece.card);
  }

  public Marks marks() {
    return tableau.marks();
  }

  public void setMarks(Marks marks) {
    if (!marks.equals(marks())) {
      tableau.setMarks(marks);
      arrange();
    }
  }

  /** The spot that has the focus. */
  public Optional<Spot> pointed() {
    return Optional.ofNullable(tableau.pointed());
  }

  /** What is seen at a point of the stage. */
  Optional<Spot> spotAt(Pointer pointer) {
    return pointer.isIn(box()) ? scenery().spotAt(viewport.local(pointer)) : Optional.empty();
  }

  /** The widget that stands for a spot, to give it the focus or to find where it is. */
  public Optional<Widget> widget(Spot spot) {
    return widgets.at(spot);
  }

  /** A spot in words, as a screen reader says it. */
  public String describe(Spot spot) {
    return Captions.of(spot, this, player -> names[player.ordinal()]);
  }

  @Override
  protected void layout() {
    int stageScale = stage().map(Stage::scale).orElse(1);
    viewport =
        Viewport.fitting(box(), stageScale, isIsometric() ? Isometric.LEAST : LEAST, bandHeight);
    projection = project(viewport.area(LEAST));
    if (band != null) {
      band.place(viewport.onStage(projection.band()));
    }
    tableau.arrange(projection, false);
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
    playhead.advance(seconds);
    return tableau.advance(seconds) || isPlaying();
  }

  @Override
  protected void paint(Pen pen) {
    viewport.draw(pen, new Painting(scenery(), painter)::paint);
  }

  @Override
  protected void paintOver(Pen pen) {
    viewport.draw(pen, new Painting(scenery(), painter)::paintAloft);
  }

  @Override
  protected Widget widgetAt(Pointer pointer) {
    Optional<Widget> spot = spotAt(pointer).flatMap(this::widget);
    return spot.isEmpty() && band != null && pointer.isIn(band.box())
        ? super.widgetAt(pointer)
        : spot.orElse(this);
  }

  /** A point of the stage in the table's own pixels. */
  Pointer local(Pointer pointer) {
    return viewport.local(pointer);
  }

  /** Whether there is something to choose in the band. */
  boolean bandAsks() {
    return band != null && band.descendants().anyMatch(Widget::isFocusable);
  }

  /** Sends the pieces to their places. */
  void arrangePieces() {
    tableau.arrange(projection, true);
    repaint();
  }

  private double perform(List<Event> beat) {
    Table before = table;
    table = table.after(beat);
    tableau.follow(beat, table, sight.of(table, side), projection);
    Beats.goalReachedBy(beat).ifPresent(winner -> playhead.light(tableau.row(winner, Zone.BOARD)));
    arrange();
    if (!skipping) {
      Beats.sound(beat).ifPresent(this::play);
    }
    audience.showing(beat);
    return Beats.seconds(beat, acting.contains(Beats.actor(beat, before)));
  }

  private void sound(int step) {
    if (!skipping) {
      stage().ifPresent(on -> on.theme().playNote(step));
    }
  }

  private void settle() {
    tableau.rest();
    arrange();
    audience.settled();
  }

  private void arrange() {
    arrangePieces();
    widgets.cover(scenery().spots(), viewport);
  }

  private Scenery scenery() {
    List<Rail> rails =
        Stream.of(side.opponent(), side)
            .map(
                player ->
                    new Rail(
                        projection.rail(player),
                        player,
                        names[player.ordinal()],
                        icons[player.ordinal()],
                        seen().markers(player)))
            .toList();
    return new Scenery(tableau, projection, rails);
  }

  private Projection project(Box area) {
    int slots = pack.presentation().slots();
    boolean grows = pack.rules().components().zone(Zone.BOARD).limit() > slots;
    int bandRoom = (int) Math.ceil(bandHeight * viewport.zoom());
    return isIsometric()
        ? new Isometric(area, Layout.whole(area.width(), side, slots, grows), side, bandRoom)
        : new Overhead(area, new Layout(area, side, slots, grows, bandRoom));
  }

  private boolean isIsometric() {
    return stage().filter(on -> on.theme().isIsometric()).isPresent();
  }
}

package quint.client.internal.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.CardNumbers;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.CardTracker;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/** A sprite for each card of a table, and where it is headed. Hidden cards have no face here. */
final class TableSprites {
  private static final int HOP = 14;

  /** Cards that have been removed from the game, and are still fading out. */
  final List<CardSprite> leaving = new ArrayList<>();

  TableSnapshot seen;
  Marks marks = Marks.NONE;
  @Nullable Hotspot pointed;

  /** The card that the present beat picks or reveals. */
  @Nullable CardSprite featured;

  /** The card that is being dragged. */
  @Nullable CardSprite held;

  /** The player who takes the trick that still lies on the table. */
  @Nullable PlayerId taker;

  /** Where the mouse is while it drags an aim. */
  @Nullable Pointer aim;

  private final boolean facing;
  private final CardNumbers numbers;
  private CardTracker<CardSprite> pieces;

  TableSprites(TableSnapshot table, boolean facing, CardNumbers numbers) {
    this.numbers = numbers;
    this.facing = facing;
    this.seen = table;
    this.pieces = new CardTracker<>(seen, place -> new CardSprite());
  }

  CardSprite piece(Place place) {
    return pieces.at(place);
  }

  /** The piece at a spot, or on top of a pile. */
  Optional<CardSprite> top(Hotspot spot) {
    if (spot instanceof Hotspot.Stack stack) {
      List<CardSprite> row = row(stack.pile());
      boolean deck = seen.pile(stack.pile()).like() == Zone.DECK;
      return row.isEmpty() ? Optional.empty() : Optional.of(row.get(deck ? 0 : row.size() - 1));
    }
    return spot instanceof Hotspot.At at
        ? pieces.list(at.place().pile()).stream().skip(at.place().index()).findFirst()
        : Optional.empty();
  }

  boolean isFeatured(CardSprite piece) {
    return piece.equals(featured);
  }

  /** A collection's pieces, without a board's markers. */
  List<CardSprite> row(Pile pile) {
    return pieces.list(pile).subList(0, seen.pile(pile).cards().size());
  }

  /** The open gaps of a pile, from left to right. */
  List<Place> gaps(PileArea area) {
    return area.isLine() ? marks.gaps(area.pile()) : List.of();
  }

  /** Starts afresh from a table. */
  void reset(TableSnapshot table) {
    pieces = new CardTracker<>(table, place -> new CardSprite());
    leaving.clear();
    featured = null;
    held = null;
    aim = null;
    taker = null;
    setFaces(table, false);
  }

  /** As {@link #reset}, but each card starts from where a copy of it was drawn. */
  void resetGliding(TableSnapshot table, Projection projection) {
    Map<Place, CardSprite> before = new LinkedHashMap<>();
    pieces.forEach(before::put);
    reset(table);
    arrange(projection, false);
    Map<Place, CardSprite> after = new LinkedHashMap<>();
    pieces.forEach(after::put);
    for (boolean anyRow : List.of(false, true)) {
      after.entrySet().removeIf(now -> startAtTwin(now.getValue(), now.getKey(), before, anyRow));
    }
  }

  /** Moves a sprite to an old one of the same card, and uses that up. False if there is none. */
  private static boolean startAtTwin(
      CardSprite piece, Place place, Map<Place, CardSprite> old, boolean anyRow) {
    for (Map.Entry<Place, CardSprite> each : old.entrySet()) {
      CardSprite twin = each.getValue();
      if (twin.card.id().equals(piece.card.id())
          && (anyRow || each.getKey().pile().equals(place.pile()))) {
        piece.jumpTo(twin.x(), twin.y());
        old.remove(each.getKey());
        return true;
      }
    }
    return false;
  }

  /** Starts a beat's animation. */
  void follow(Beat beat, Projection projection) {
    boolean shuffle = beat.kind() == Beat.Kind.SHUFFLE;
    beat.moves().stream()
        .flatMap(move -> Stream.of(move.from(), move.to()))
        .filter(Objects::nonNull)
        .map(Place::pile)
        .distinct()
        .forEach(pile -> pieces.list(pile).forEach(piece -> piece.fresh = false));
    int arcs = 0;
    taker = null;
    for (Beat.CardMove move : beat.moves()) {
      CardSprite piece = pieces.move(move.from(), move.to(), () -> created(move, projection));
      // The two cards of a swap pass on either side of each other, and a shuffle fans out.
      int arc = shuffle ? HOP - 6 * (arcs % 5) : arcs % 2 == 0 ? HOP : -HOP;
      piece.fly(beat.kind() == Beat.Kind.TRICK ? 0 : arc, arcs++ * BeatEffects.stagger(beat));

      piece.fresh = beat.kind() != Beat.Kind.DEAL && !shuffle;
      if (move.to() == null) {
        piece.glideTo(piece.x(), piece.y() - HOP);
        leaving.add(piece);
      }
      if (shuffle) {
        piece.setFace(Card.of(CardKind.HIDDEN), false);
      }
    }
    featured = beat.picked() == null ? null : pieces.at(beat.picked());
    setFaces(beat.table(), true);
  }

  /** Sends every piece towards its place, or puts it there at once. */
  void arrange(Projection projection, boolean glide) {
    Map<Place, List<Place>> borne = new LinkedHashMap<>();
    for (PileArea area : projection.areas()) {
      List<CardSprite> row = row(area.pile());
      List<Rect> homes = homes(area);
      for (int index = 0; index < row.size(); index++) {
        Place place = area.pile().at(index);
        Optional<Place> bearer = bearer(area, place);
        if (bearer.isPresent()) {
          borne.computeIfAbsent(bearer.get(), none -> new ArrayList<>()).add(place);
        } else {
          send(area, place, projection.project(homes.get(index)), glide);
        }
      }
    }
    borne.forEach(
        (bearer, cards) -> {
          for (int at = 0; at < cards.size(); at++) {
            Place place = cards.get(at);
            int lift =
                projection
                    .area(bearer.pile())
                    .map(area -> lift(area, bearer, piece(bearer)))
                    .orElse(0);
            send(
                projection.area(place.pile()).orElseThrow(),
                place,
                Attachments.box(piece(bearer).home.moved(0, -lift), at, cards.size()),
                glide);
          }
        });
  }

  /**
   * While a row has open gaps, its attached cards are in their true places, which the gaps count.
   */
  private Optional<Place> bearer(PileArea area, Place place) {
    return area.look() == PileRule.Look.ROW && gaps(area).isEmpty()
        ? Attachments.bearer(seen, place)
        : Optional.empty();
  }

  private void send(PileArea area, Place place, Rect home, boolean glide) {
    CardSprite piece = piece(place);
    if (glide
        && home.width() != piece.home.width()
        && piece.home.width() > 0
        && !piece.isFlying()) {
      piece.fly(0, 0);
    }
    piece.home = home;
    boolean drawnOut = isFeatured(piece) && area.isStack();
    double x = home.x() - (drawnOut ? area.size().width() / 2 : 0);
    double y = home.y() - lift(area, place, piece);
    if (!glide) {
      piece.jumpTo(x, y);
    } else if (!piece.equals(held)) {
      piece.glideTo(x, y);
    }
  }

  /** The gap that the ghost is shown in, if any. */
  Optional<Place> ghostGap() {
    return marks.ghost() != null
            && pointed instanceof Hotspot.Gap gap
            && marks.targets().contains(gap)
        ? Optional.of(gap.place())
        : Optional.empty();
  }

  boolean advance(double seconds) {
    leaving.removeIf(piece -> !piece.advance(seconds));
    boolean moving = !leaving.isEmpty();
    for (PileView pile : seen.piles()) {
      for (CardSprite piece : pieces.list(pile.id())) {
        moving |= piece.advance(seconds);
      }
    }
    return moving;
  }

  /** A line with open gaps is in its true order, which is the one that the gaps count in. */
  private List<Rect> homes(PileArea area) {
    int count = row(area.pile()).size();
    if (area.pile().name().equals(PileRule.PLAYING)) {
      List<Place> chain = seen.chain();
      return IntStream.range(0, count)
          .mapToObj(at -> area.card(chain.indexOf(area.pile().at(at)), chain.size()))
          .toList();
    } else if (gaps(area).isEmpty() && area.look() == PileRule.Look.ROW) {
      List<Integer> loose = Attachments.loose(seen, seen.pile(area.pile()));
      return IntStream.range(0, count)
          .mapToObj(at -> area.card(loose.indexOf(at), loose.size()))
          .toList();
    } else if (gaps(area).isEmpty()) {
      return area.homes(seen.pile(area.pile()));
    }
    Place open = ghostGap().filter(gap -> gap.pile().equals(area.pile())).orElse(null);
    return IntStream.range(0, count)
        .mapToObj(
            at ->
                open == null
                    ? area.spread(at, count)
                    : area.card(at < open.index() ? at : at + 1, count + 1))
        .toList();
  }

  /** A card that is cut off by the top edge is lowered instead. */
  private int lift(PileArea area, Place place, CardSprite piece) {
    Hotspot spot = new Hotspot.At(place);
    boolean rises = !facing && area.look() == PileRule.Look.FAN;
    boolean target = marks.targets().contains(spot);
    int lift = 0;
    if (marks.selected().contains(place) || isFeatured(piece)) {
      lift = area.isStack() || area.look() == PileRule.Look.CASCADE ? 0 : rises ? 7 : 5;
    } else if (spot.equals(pointed)) {
      lift = target ? rises ? 5 : 3 : 1;
    } else if (rises && target && marks.highlighted() && marks.selected().isEmpty()) {
      lift = 3;
    }
    return piece.home.y() < 0 ? -lift : lift;
  }

  private static CardSprite created(Beat.CardMove move, Projection projection) {
    CardSprite piece = new CardSprite();
    Rect promptBar = projection.promptBar();
    piece.jumpTo(
        promptBar.centerX() - CardPainter.WIDTH / 2.0,
        promptBar.centerY() - CardPainter.HEIGHT / 2.0);
    Optional.ofNullable(move.created()).ifPresent(card -> piece.setFace(card, false));
    return piece;
  }

  private void setFaces(TableSnapshot table, boolean animated) {
    seen = table;
    pieces.forEach(
        (place, piece) -> {
          Card card = table.card(place);
          if (animated && card.id().equals(piece.card.id())) {
            piece.pop(numbers.changes(piece.card, card));
          }
          piece.setFace(card, animated);
          piece.effects = List.of();
          if (table.pile(place.pile()).like() != Zone.BOARD) {
            piece.forgetChange();
          }
        });
    pieces.forEach(
        (place, piece) -> {
          if (piece.card.kind().isMarker()) {
            Attachments.bearer(table, place)
                .map(this::piece)
                .ifPresent(
                    bearer ->
                        bearer.effects =
                            Stream.concat(bearer.effects.stream(), Stream.of(piece.card)).toList());
          }
        });
  }
}

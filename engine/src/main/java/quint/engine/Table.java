package quint.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.TableState;
import quint.engine.internal.ViewFilter;
import quint.engine.internal.program.PileId;

/** Both players' collections, whose turn it is and who has won. Immutable. */
public final class Table {
  private final Components components;
  private final TableState state;

  /** The state must not change afterwards. */
  Table(Components components, TableState state) {
    this.components = components;
    this.state = state;
  }

  /** Starts an empty table at player 1's first turn. */
  public static Builder builder(Components components) {
    return new Builder(components);
  }

  /** The kinds of card and the collections that it is laid out with. */
  public Components components() {
    return components;
  }

  /** Counts both players' turns from 1. Set-up is turn 0. */
  public int turn() {
    return state.turn();
  }

  /** Whose turn it is. */
  public Player active() {
    return Player.of(state.active());
  }

  /** Null while the game goes on. */
  public @Nullable Winner winner() {
    return state.winner();
  }

  /** A whole collection. A board's markers come last. */
  public List<Card> cards(Player player, Zone zone) {
    return zone == Zone.BOARD
        ? Stream.concat(row(player).stream(), markers(player).stream()).toList()
        : list(PileId.of(player, zone));
  }

  /** A board without its markers. */
  public List<Card> row(Player player) {
    return list(PileId.of(player, Zone.BOARD));
  }

  /** The counters and lasting effects at the end of a board. */
  public List<Card> markers(Player player) {
    return list(PileId.markers(player.ordinal()));
  }

  /**
   * The card at a place.
   *
   * @throws Refusal if there is none
   */
  public Card card(Place place) {
    return state.describe(state.cardAt(place));
  }

  /**
   * The table after an event.
   *
   * @throws Refusal if the event does not fit this table
   */
  public Table after(Event event) {
    return after(List.of(event));
  }

  /** The table after some events, in order. */
  public Table after(List<Event> events) {
    TableState changed = state.copy();
    events.forEach(changed::apply);
    return new Table(components, changed);
  }

  /** This table with {@link CardKind#HIDDEN} for each card that the viewer does not know. */
  public Table seenBy(Player viewer) {
    return new Table(components, ViewFilter.hide(state, viewer));
  }

  /** An event that is about to happen to this whole table, as much of it as the viewer sees. */
  public Event redact(Event event, Player viewer) {
    return ViewFilter.hide(event, state, viewer);
  }

  TableState state() {
    return state;
  }

  private List<Card> list(int pile) {
    return IntStream.range(0, state.size(pile))
        .mapToObj(index -> state.describe(state.card(pile, index)))
        .toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Table that
        && turn() == that.turn()
        && active() == that.active()
        && winner() == that.winner()
        && IntStream.range(0, PileId.COUNT).allMatch(at -> list(at).equals(that.list(at)));
  }

  @Override
  public int hashCode() {
    return Objects.hash(
        turn(), active(), winner(), IntStream.range(0, PileId.COUNT).mapToObj(this::list).toList());
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("turn " + turn() + ", " + active().id());
    text.append(winner() == null ? "" : ", winner " + winner());
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        text.append('\n').append(player.id() + " " + zone.id() + ": " + cards(player, zone));
      }
    }
    return text.toString();
  }

  /** Lays out a table by applying the events that bring each card into the game. */
  public static final class Builder {
    private final Components components;
    private final Map<Place, Card> cards = new LinkedHashMap<>();
    private final List<Map.Entry<Player, Card>> markers = new ArrayList<>();
    private final int[] sizes = new int[PileId.COUNT];
    private int turn = 1;
    private Player active = Player.PLAYER1;

    private Builder(Components components) {
      this.components = components;
    }

    /** Sets the turn that is about to begin; 0 is set-up. */
    public Builder turn(int number) {
      turn = number;
      return this;
    }

    /** Sets whose turn that is. */
    public Builder active(Player player) {
      active = player;
      return this;
    }

    /** Adds a card at the end of a collection's list. */
    public Builder add(Player player, Zone zone, Card card) {
      if (card.kind().isMarker() && zone == Zone.BOARD) {
        markers.add(Map.entry(player, card));
      } else {
        cards.put(new Place(player, zone, sizes[PileId.of(player, zone)]++), card);
      }
      return this;
    }

    /** Adds cards in order, as {@link #add} does. */
    public Builder addAll(Player player, Zone zone, List<Card> added) {
      added.forEach(card -> add(player, zone, card));
      return this;
    }

    /**
     * The table.
     *
     * @throws Refusal if a collection is over its limit or a card has a value that it can't have
     */
    public Table build() {
      TableState state = new TableState(components.catalog(), turn, active.ordinal());
      cards.forEach(state::lay);
      for (Map.Entry<Player, Card> marker : markers) {
        Player player = marker.getKey();
        int pile = PileId.markers(player.ordinal());
        state.lay(state.place(pile, state.size(pile)), marker.getValue());
      }
      return new Table(components, state.copy());
    }
  }
}

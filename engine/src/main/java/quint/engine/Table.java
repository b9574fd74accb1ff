package quint.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.CardRecords;
import quint.engine.internal.TableState;
import quint.engine.internal.ViewFilter;
import quint.engine.internal.program.PileId;

/** All the piles, whose turn it is and who has won. Immutable. */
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

  /** Counts all the players' turns from 1. Set-up is turn 0. */
  public int turn() {
    return state.turn();
  }

  /** Whose turn it is. */
  public PlayerId activePlayer() {
    return PlayerId.of(state.active());
  }

  /** The {@link #activePlayer} in a game for two. */
  public Player active() {
    return activePlayer().asPlayer();
  }

  /** Null while the game goes on. */
  public @Nullable Result result() {
    return state.result();
  }

  /** The {@link #result} of a game for two. */
  public @Nullable Winner winner() {
    Result result = result();
    return result == null ? null : result.asWinner();
  }

  /**
   * A whole pile. A board's markers come last.
   *
   * @throws Refusal if this game has no such pile
   */
  public List<Card> cards(Pile pile) {
    return pile.is(Zone.BOARD)
        ? Stream.concat(row(pile).stream(), markers(pile).stream()).toList()
        : row(pile);
  }

  /** A collection of one of two players. */
  public List<Card> cards(Player player, Zone zone) {
    return cards(Pile.of(PlayerId.of(player), zone));
  }

  /** A pile without any markers. */
  public List<Card> row(Pile pile) {
    return list(components.catalog().idOf(pile));
  }

  /** The board of one of two players, without its markers. */
  public List<Card> row(Player player) {
    return row(Pile.of(PlayerId.of(player), Zone.BOARD));
  }

  /** The counters and lasting effects at the end of a board. Other piles have none. */
  public List<Card> markers(Pile pile) {
    return pile.is(Zone.BOARD)
        ? list(PileId.markers(PileId.holder(components.catalog().idOf(pile))))
        : List.of();
  }

  /** The markers of one of two players. */
  public List<Card> markers(Player player) {
    return markers(Pile.of(PlayerId.of(player), Zone.BOARD));
  }

  /** The value of a counter: the table's, or else this player's or their team's. */
  public OptionalInt counter(PlayerId player, String id) {
    return components.kind(id).stream()
        .flatMap(kind -> components.startingPiles(kind).stream())
        .filter(
            board ->
                board.holder() == null
                    || board.holder() == player
                    || (components.counter(id).ofTeam()
                        && components.team(player).includes(board.holder())))
        .flatMap(board -> markers(board).stream())
        .filter(marker -> marker.id().equals(id))
        .mapToInt(Card::value)
        .findFirst();
  }

  /**
   * The card at a place.
   *
   * @throws Refusal if there is none
   */
  public Card card(Place place) {
    return CardRecords.read(state, state.cardAt(place));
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
  public Table seenBy(PlayerId viewer) {
    return new Table(components, ViewFilter.hide(state, viewer));
  }

  /** The same, for one of two players. */
  public Table seenBy(Player viewer) {
    return seenBy(PlayerId.of(viewer));
  }

  /** An event that is about to happen to this whole table, as much of it as the viewer sees. */
  public Event redact(Event event, PlayerId viewer) {
    return ViewFilter.hide(event, state, viewer);
  }

  /** The same, for one of two players. */
  public Event redact(Event event, Player viewer) {
    return redact(event, PlayerId.of(viewer));
  }

  TableState state() {
    return state;
  }

  private List<Card> list(int pile) {
    return IntStream.range(0, state.size(pile))
        .mapToObj(index -> CardRecords.read(state, state.card(pile, index)))
        .toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Table that
        && turn() == that.turn()
        && activePlayer() == that.activePlayer()
        && Objects.equals(result(), that.result())
        && contents().equals(that.contents());
  }

  private List<List<Card>> contents() {
    return components.piles().stream().map(this::cards).toList();
  }

  @Override
  public int hashCode() {
    return Objects.hash(turn(), activePlayer(), result(), contents());
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("turn " + turn() + ", " + activePlayer().id());
    Result result = result();
    text.append(result == null ? "" : ", winner " + result.winnerId().toUpperCase(Locale.ROOT));
    for (Pile pile : components.piles()) {
      text.append('\n').append(pile.holderId() + " " + pile.name() + ": " + cards(pile));
    }
    return text.toString();
  }

  /** Lays out a table by applying the events that bring each card into the game. */
  public static final class Builder {
    private final Components components;
    private final Map<Pile, List<Card>> cards = new HashMap<>();
    private int turn = 1;
    private PlayerId active = PlayerId.PLAYER1;

    private Builder(Components components) {
      this.components = components;
    }

    /** Sets the turn that is about to begin; 0 is set-up. */
    public Builder turn(int number) {
      turn = number;
      return this;
    }

    /** Sets whose turn that is. */
    public Builder active(PlayerId player) {
      active = player;
      return this;
    }

    /** The same, for one of two players. */
    public Builder active(Player player) {
      return active(PlayerId.of(player));
    }

    /** Adds a card at the end of a pile's list. */
    public Builder add(Pile pile, Card card) {
      return addAll(pile, List.of(card));
    }

    /** The same, for a collection of one of two players. */
    public Builder add(Player player, Zone zone, Card card) {
      return addAll(player, zone, List.of(card));
    }

    /** Adds cards in order at the end of a pile's list. */
    public Builder addAll(Pile pile, List<Card> added) {
      cards.computeIfAbsent(pile, none -> new ArrayList<>()).addAll(added);
      return this;
    }

    /** The same, for a collection of one of two players. */
    public Builder addAll(Player player, Zone zone, List<Card> added) {
      return addAll(Pile.of(PlayerId.of(player), zone), added);
    }

    /**
     * The table.
     *
     * @throws Refusal if a collection is over its limit or a card has a value that it can't have
     */
    public Table build() {
      TableState state = new TableState(components.catalog(), turn, active.ordinal());
      cards.keySet().forEach(components.catalog()::idOf);
      // Markers go last, since one may be attached to any card.
      for (boolean markers : List.of(false, true)) {
        for (Pile pile : components.piles()) {
          List<Card> all = cards.getOrDefault(pile, List.of());
          List<Card> laid = all.stream().filter(card -> card.kind().isMarker() == markers).toList();
          int first = markers ? all.size() - laid.size() : 0;
          for (int at = 0; at < laid.size(); at++) {
            CardRecords.lay(state, pile.at(first + at), laid.get(at));
          }
        }
      }
      cards.forEach(
          (pile, all) -> {
            List<Card> row = all.stream().filter(card -> !card.kind().isMarker()).toList();
            IntStream.range(0, row.size())
                .forEach(at -> CardRecords.layLinks(state, pile.at(at), row.get(at)));
          });
      state.finishLaying();
      return new Table(components, state);
    }
  }
}

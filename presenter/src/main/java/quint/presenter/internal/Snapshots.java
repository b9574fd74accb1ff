package quint.presenter.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.bots.internal.Sides;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.UnseenCards;
import quint.engine.internal.program.Catalog;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.BonusView;
import quint.presenter.internal.view.CounterView;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.SeatView;
import quint.presenter.internal.view.TableSnapshot;
import quint.presenter.internal.view.Underway;

/** Turns a table into the {@link TableSnapshot} that one screen may draw. */
final class Snapshots {
  private final Rules rules;
  private final Components box;
  private final Table whole;
  private final Table seen;
  private final Sight sight;
  private final PlayerId side;
  private final Narrator names;

  Snapshots(Rules rules, Table whole, Sight sight, PlayerId side, Narrator names) {
    this.rules = rules;
    this.box = whole.components();
    this.whole = whole;
    this.seen = sight.of(whole, side);
    this.sight = sight;
    this.side = side;
    this.names = names;
  }

  TableSnapshot take(List<Underway> underway, List<Preview.Tag> lastMove) {

    List<SeatView> seats = new ArrayList<>();
    for (PlayerId player : box.players()) {
      seats.add(
          new SeatView(
              player,
              Sides.numberOf(player, box),
              player == whole.activePlayer() && whole.result() == null,
              !box.counter(CounterRule.OUT).shown()
                  && whole.counter(player, CounterRule.OUT).orElse(0) != 0,
              counters(player)));
    }
    boolean phased = hasPhases(box);
    OptionalInt phase = phased ? whole.counter(side, CounterRule.PHASE) : OptionalInt.empty();
    List<PileView> piles = box.piles().stream().map(this::pile).toList();
    return new TableSnapshot(
        whole.turn(),
        whole.activePlayer(),
        whole.result(),
        piles,
        List.copyOf(seats),
        counters(null),
        phase.isPresent() ? box.counter(CounterRule.PHASE).text(phase.getAsInt()) : "",
        phased ? whole.counter(side, CounterRule.ROUND).orElse(0) : 0,
        underway,
        bonuses(piles),
        lastMove);
  }

  /** By id, how many cards a player has seen in their deck or can work out to be there. */
  static Map<String, Integer> deck(Table whole, PlayerId player) {
    Catalog catalog = INTERNALS.catalog(whole.components());
    Map<String, Integer> counts = new LinkedHashMap<>();
    UnseenCards.surelyIn(
            INTERNALS.state(whole), player.ordinal(), catalog.idOf(Pile.of(player, Zone.DECK)))
        .forEach(kind -> counts.merge(catalog.kind(kind).id(), 1, Integer::sum));
    return Collections.unmodifiableMap(counts);
  }

  private List<BonusView> bonuses(List<PileView> piles) {
    BonusFinder finder = new BonusFinder(rules, whole);
    List<BonusView> bonuses = new ArrayList<>();
    for (PileView pile : piles) {
      for (int at = 0; hasBonuses(pile.like()) && at < pile.cards().size(); at++) {
        if (!pile.card(at).isHidden()) {
          bonuses.addAll(finder.of(pile.id().at(at), pile.card(at)));
        }
      }
    }
    return List.copyOf(bonuses);
  }

  private boolean hasAttributes(Card card) {
    return !card.isHidden()
        && box.attributes().stream().anyMatch(attribute -> attribute.of(card.kind()).isPresent());
  }

  private static boolean hasBonuses(Zone like) {
    return like == Zone.BOARD || like == Zone.HAND;
  }

  /** A card with its numbers as they are now, of which it lists those that are not as printed. */
  private Card withNumbers(Card card, Place place) {
    if (box.cardNumbers().isEmpty()) {
      return card;
    }
    Map<String, Integer> numbers = new HashMap<>(rules.numbers(whole, place));
    box.cardNumbers().forEach(number -> numbers.remove(number.id(), number.printedOn(card.kind())));
    return new Card(
        card.kind(),
        card.value(),
        card.knownTo(),
        card.host(),
        card.faceDown(),
        card.owner(),
        numbers,
        card.remembered());
  }

  /** Anybody can see what lies on a card's back. */
  private Card back(Card card) {
    Map<String, Integer> counters = new HashMap<>(card.numbers());
    counters
        .keySet()
        .removeIf(id -> box.cardNumber(id).orElseThrow().role() != CardNumber.Role.COUNTER);
    return new Card(
        CardKind.HIDDEN,
        0,
        PlayerSet.NOBODY,
        card.host(),
        card.faceDown(),
        card.owner(),
        counters,
        card.remembered());
  }

  /** In a game without phases, a pack may have its own counters called "phase" and "round". */
  static boolean hasPhases(Components box) {
    Attribute phases = box.counter(CounterRule.PHASE).attribute();
    return phases != null && !box.attributes().contains(phases);
  }

  private PileView pile(Pile pile) {
    PileRule rule = box.rule(pile);
    List<Card> row = seen.row(pile);
    int[] values = rule.like() == Zone.BOARD && !row.isEmpty() ? rules.values(whole, pile) : null;
    List<Card> cards = new ArrayList<>();
    for (Card card : row) {
      if (isBack(card, pile, rule)) {
        cards.add(back(card));
      } else if (card.isHidden() || !hasBonuses(rule.like())) {
        cards.add(card);
      } else {
        Card now = withNumbers(card, pile.at(cards.size()));
        cards.add(values == null ? now : now.withValue(values[cards.size()]));
      }
    }
    return new PileView(
        pile,
        rule.title(),
        rule.group(),
        rule.look(),
        rule.like(),
        !cards.isEmpty() || box.isUsed(pile),
        List.copyOf(cards),
        rule.look() == PileRule.Look.FAN && cards.stream().anyMatch(this::hasAttributes)
            ? CardOrder.sorted(cards, box.attributes())
            : IntStream.range(0, cards.size()).boxed().toList(),
        seen.markers(pile));
  }

  /**
   * Remembering a card that lies out of sight is left to the player, unless it is in a hand, or is
   * one with rules text that lies face down before them.
   */
  private boolean isBack(Card card, Pile pile, PileRule rule) {
    if (box.isBasic() || sight == Sight.ALL || rule.like() == Zone.HAND) {
      return false;
    }
    boolean ownTrap =
        sight == Sight.SIDE
            && pile.holder() == side
            && rule.like() == Zone.BOARD
            && !card.kind().text().isEmpty();
    return (card.faceDown() && !ownTrap)
        || !rule.isVisible(sight == Sight.SIDE ? pile.holder() : null, side);
  }

  private List<CounterView> counters(@Nullable PlayerId holder) {
    List<CounterView> counters = new ArrayList<>();
    for (Pile board : box.piles()) {
      PlayerId owner = board.holder();
      boolean partner = holder != null && owner != null && box.team(holder).includes(owner);
      if (!board.is(Zone.BOARD) || (owner != holder && !partner)) {
        continue;
      }
      int index = seen.row(board).size();
      for (Card marker : seen.markers(board)) {
        CounterRule rule = box.counter(marker.id());
        if (marker.kind().role() == CardKind.Role.COUNTER
            && rule.shown()
            && (owner == holder || rule.ofTeam())) {
          counters.add(counter(marker, rule, board.at(index)));
        }
        index++;
      }
    }
    counters.sort(Comparator.comparing(CounterView::ofTeam));
    return List.copyOf(counters);
  }

  private CounterView counter(Card marker, CounterRule rule, Place place) {
    int value = marker.value();
    boolean player = rule.type() == CounterRule.Type.PLAYER;
    return new CounterView(
        marker.id(),
        marker.kind().name(),
        player && value > 0 ? names.name(PlayerId.of(value - 1)) : rule.text(value),
        player ? value == 0 : rule.type() == CounterRule.Type.ATTRIBUTE && value == Attribute.NONE,
        rule.ofTeam(),
        place);
  }
}

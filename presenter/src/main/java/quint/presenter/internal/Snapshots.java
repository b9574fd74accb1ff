package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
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
import quint.engine.text.Narrator;
import quint.presenter.internal.view.CounterView;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.SeatView;
import quint.presenter.internal.view.TableSnapshot;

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

  TableSnapshot take() {
    List<PlayerSet> sides = Partnerships.of(box);
    boolean teams = sides.size() < box.players().size();
    List<SeatView> seats = new ArrayList<>();
    for (PlayerId player : box.players()) {
      seats.add(
          new SeatView(
              player,
              teams ? sides.indexOf(box.team(player)) + 1 : 0,
              player == whole.activePlayer() && whole.result() == null,
              !box.counter(CounterRule.OUT).shown()
                  && whole.counter(player, CounterRule.OUT).orElse(0) != 0,
              counters(player)));
    }
    boolean phased = hasPhases(box);
    OptionalInt phase = phased ? whole.counter(side, CounterRule.PHASE) : OptionalInt.empty();
    return new TableSnapshot(
        whole.turn(),
        whole.activePlayer(),
        whole.result(),
        box.piles().stream().map(this::pile).toList(),
        List.copyOf(seats),
        counters(null),
        phase.isPresent() ? box.counter(CounterRule.PHASE).text(phase.getAsInt()) : "",
        phased ? whole.counter(side, CounterRule.ROUND).orElse(0) : 0,
        box.attributes());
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
        cards.add(
            new Card(CardKind.HIDDEN, 0, PlayerSet.NOBODY, null, card.faceDown(), card.owner()));
      } else {
        cards.add(values == null || card.isHidden() ? card : card.withValue(values[cards.size()]));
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
        rule.look() == PileRule.Look.FAN && !box.attributes().isEmpty()
            ? CardOrder.sorted(cards, box.attributes())
            : IntStream.range(0, cards.size()).boxed().toList(),
        seen.markers(pile));
  }

  /** Remembering a card that lies out of sight is left to the player, unless it is in a hand. */
  private boolean isBack(Card card, Pile pile, PileRule rule) {
    if (box.isBasic() || sight == Sight.ALL || rule.like() == Zone.HAND) {
      return false;
    }
    return card.faceDown() || !rule.isVisible(sight == Sight.SIDE ? pile.holder() : null, side);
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

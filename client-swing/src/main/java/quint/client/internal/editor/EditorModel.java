package quint.client.internal.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.client.internal.table.Hotspot;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Zone;

/** The table editor's state: a draft, its history, and the card that is picked up. */
final class EditorModel {
  private static final String HOW =
      "Click or drag a card to move it, or point at it and press + or −. Click a pile to look inside.";

  private static final String HOW_WITHOUT_VALUES =
      "Click or drag a card to move it. Click a pile to look inside.";

  private final Deque<DraftPosition> undone = new ArrayDeque<>();
  private final Deque<DraftPosition> earlier = new ArrayDeque<>();
  private Runnable listener = () -> {};
  private DraftPosition draft;
  private DraftPosition saved;
  private @Nullable Place held;
  private Pile pile;
  private String news = "";

  EditorModel(DraftPosition draft) {
    this.draft = draft;
    this.saved = draft;
    this.pile = firstPile(draft.table());
  }

  void onChange(Runnable told) {
    listener = told;
  }

  DraftPosition draft() {
    return draft;
  }

  Optional<Place> held() {
    return Optional.ofNullable(held);
  }

  /** The pile whose cards are listed. */
  Pile pile() {
    return pile;
  }

  /** The places of its cards, top first. */
  List<Place> pileCards() {
    List<Place> places =
        new ArrayList<>(IntStream.range(0, draft.size(pile)).mapToObj(pile::at).toList());
    Zone like = draft.table().components().rule(pile).like();
    if (like == Zone.DISCARD) {
      Collections.reverse(places);
    }
    return places;
  }

  /** Why the last edit was refused or what else it did, or else what can be done now. */
  String advice() {
    if (!news.isEmpty() || held == null) {
      String how = draft.table().components().hasValues() ? HOW : HOW_WITHOUT_VALUES;
      return news.isEmpty() ? how : news;
    }
    return switch (draft.table().card(held).kind().role()) {
      case CARD ->
          draft.table().components().isBasic()
              ? "Put it in a gap, on a pile, or on a card of a full row to swap them."
              : "Put it on a pile, or on a card to swap. L lists the piles.";
      case COUNTER -> "+ and − change it.";
      case EFFECT -> "+ and − change its turns. Click a card to put it on or take it off.";
    };
  }

  boolean isUnsaved() {
    return !draft.equals(saved);
  }

  void markSaved(DraftPosition written) {
    saved = written;
  }

  /** The gaps that the held card can go into. In its own row it takes another card's place. */
  List<Hotspot> gaps() {
    List<Hotspot> gaps = new ArrayList<>();
    if (held == null || draft.table().card(held).kind().isMarker()) {
      return gaps;
    }
    for (Pile row : PileNames.inUse(draft.table())) {
      if (showsGaps(row) && draft.hasRoom(row) && !row.equals(held.pile())) {
        IntStream.rangeClosed(0, draft.size(row))
            .forEach(index -> gaps.add(new Hotspot.Gap(row.at(index))));
      }
    }
    return gaps;
  }

  /** Picks up a card, or with null puts it back. */
  void hold(@Nullable Place place) {
    held = place;
    news = "";
    listener.run();
  }

  /** Picks up what is at a spot, or puts the held card there. */
  void choose(Hotspot spot) {
    Place from = held;
    if (spot instanceof Hotspot.Stack chosen) {
      choosePile(chosen.pile());
    } else if (spot instanceof Hotspot.Gap gap && from != null) {
      move(from, gap.place());
    } else if (spot instanceof Hotspot.At at) {
      chooseCard(from, at.place());
    }
  }

  /** Lists a pile's cards, and puts the held card on top of it. */
  void choosePile(Pile chosen) {
    Place from = held;
    pile = chosen;
    if (from == null || draft.table().card(from).kind().isMarker()) {
      hold(null);
    } else {
      move(from, chosen.at(MutableTable.top(draft.table().components(), chosen)));
    }
  }

  /** Makes an edit that moves no card, so that whatever is held stays in hand. */
  void editInPlace(UnaryOperator<DraftPosition> change) {
    apply(change, held);
  }

  /** Counts a number up or down, or goes round a counter's named values. */
  void stepValue(Place place, int by) {
    int value = draft.table().card(place).value();
    List<Integer> named = draft.namedValues(place);
    setValue(
        place,
        named.isEmpty()
            ? value + by
            : named.get(Math.floorMod(named.indexOf(value) + by, named.size())));
  }

  /** Changes a card's value, and leaves whatever is held in hand. */
  void setValue(Place place, int value) {
    editInPlace(now -> now.withValue(place, value));
  }

  void add(PlayerId player, CardKind kind) {
    apply(now -> now.add(player, kind), draft.placeFor(player, kind));
  }

  /** Makes any other edit, or leaves the reason why not in {@link #advice}. */
  void edit(UnaryOperator<DraftPosition> change) {
    apply(change, null);
  }

  boolean canUndo() {
    return !earlier.isEmpty();
  }

  void undo() {
    travel(earlier, undone);
  }

  void redo() {
    travel(undone, earlier);
  }

  /** Gaps between overlapping cards would hide them. */
  private boolean showsGaps(Pile row) {
    Components components = draft.table().components();
    PileRule.Look look = components.rule(row).look();
    return look == PileRule.Look.ROW
        || (look == PileRule.Look.FAN && (components.isBasic() || draft.size(row) == 0));
  }

  /** Whether a card that is put on this one joins its pile, instead of swapping with it. */
  private boolean isOpenEnd(Place place) {
    PileRule.Look look = draft.table().components().rule(place.pile()).look();
    boolean isLast = place.index() == draft.size(place.pile()) - 1;
    return draft.hasRoom(place.pile())
        && (look == PileRule.Look.TRICK || (look == PileRule.Look.CASCADE && isLast));
  }

  private static Pile firstPile(Table table) {
    List<Pile> piles = PileNames.inUse(table);
    return Stream.of(Pile.of(table.activePlayer(), Zone.DECK), Pile.of(null, Zone.DECK))
        .filter(piles::contains)
        .findFirst()
        .orElse(table.components().piles().get(0));
  }

  private void chooseCard(@Nullable Place from, Place to) {
    Table table = draft.table();
    if (from == null
        || from.equals(to)
        || table.card(to).kind().isMarker()
        || table.card(from).kind().role() == CardKind.Role.COUNTER) {
      hold(to.equals(from) ? null : to);
    } else if (table.card(from).kind().isMarker()) {
      edit(now -> now.attach(from, to));
    } else if (from.pile().equals(to.pile())) {
      move(from, to);
    } else if (isOpenEnd(to)) {
      move(from, to.pile().at(Integer.MAX_VALUE));
    } else {
      edit(now -> now.swap(from, to));
    }
  }

  private void move(Place from, Place to) {
    boolean traded = draft.changesSides(from, to) && !draft.canRemove(from);
    if (apply(now -> now.move(from, to), null) && traded) {
      List<Card> deck = draft.table().cards(Pile.of(from.holder(), Zone.DECK));
      news =
          deck.get(deck.size() - 1).kind().name()
              + " went under the other deck, so that the counts stay even.";
    }
  }

  private boolean apply(UnaryOperator<DraftPosition> change, @Nullable Place thenHeld) {
    DraftPosition next;
    try {
      next = change.apply(draft);
    } catch (Refusal refused) {
      news = String.valueOf(refused.getMessage());
      listener.run();
      return false;
    }
    if (!next.equals(draft)) {
      earlier.push(draft);
      undone.clear();
      draft = next;
    }
    hold(thenHeld);
    return true;
  }

  private void travel(Deque<DraftPosition> from, Deque<DraftPosition> to) {
    if (!from.isEmpty()) {
      to.push(draft);
      draft = from.pop();
      hold(null);
    }
  }
}

package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/** A game's starting cards. A position takes out those that it names, and the rest are dealt. */
final class StartingCards {
  private static final String OR_WHOLE = " (A table with other counts needs \"whole: true\".)";

  private final Components components;
  private final List<PlayerId> players;

  /** By kind and holder, the cards that have a place so far. */
  private final Map<String, int[]> taken = new HashMap<>();

  private final int[] held = new int[PileId.TABLE + 1];

  /** How many cards each player has at a basic table, where none can lie anywhere else. */
  private final int fullCount;

  StartingCards(Components components) {
    this.components = components;
    this.players = components.players();
    this.fullCount =
        components.isBasic()
            ? components.kinds().stream()
                .filter(StartingCards::isCounted)
                .mapToInt(CardKind::copies)
                .sum()
            : ReadOnlyTable.MAX_CARDS;
  }

  /**
   * Whether a table has exactly the starting cards, so that its position needs no "whole: true".
   */
  static boolean accountsFor(Table table) {
    StartingCards cards = new StartingCards(table.components());
    for (Pile pile : table.components().piles()) {
      for (Card card : table.cards(pile)) {
        if (cards.take(pile, card).isPresent()) {
          return false;
        }
      }
    }
    return cards.players.stream()
            .allMatch(
                player ->
                    cards.missing(player).stream().noneMatch(kind -> cards.canDeal(player, kind)))
        && table.components().kinds().stream()
            .filter(StartingCards::isCounted)
            .allMatch(kind -> cards.left(kind) == 0)
        && (!table.components().isBasic()
            || cards.players.stream()
                .allMatch(player -> cards.held[player.ordinal()] == cards.fullCount));
  }

  /** Counts a card that lies in a pile, and says why not if it is the first one too many. */
  Optional<String> take(Pile pile, Card card) {
    boolean stolen = card.owner() != null && ownPiles(null, card.kind()).isEmpty();
    return take(stolen ? card.owner() : pile.holder(), card.kind());
  }

  private Optional<String> take(@Nullable PlayerId holder, CardKind kind) {
    taken(kind)[PileId.holder(holder)]++;
    boolean overfull = isCounted(kind) && ++held[PileId.holder(holder)] == fullCount + 1;
    if (!kind.isGained() && left(kind) == -1) {
      String reason = "this is one %s too many: the whole table has only %s. Remove one.";
      return Optional.of(reason.formatted(kind.id(), total(kind)) + OR_WHOLE);
    } else if (overfull && holder != null) {
      String reason = "%s has more than %s cards, and this is number %s. Remove some.";
      return Optional.of(reason.formatted(holder.id(), fullCount, fullCount + 1) + OR_WHOLE);
    }
    return Optional.empty();
  }

  /**
   * Gives each player their own missing copies while those last, then any that remain. The table's
   * own cards go back to its piles.
   */
  void fill(TableDraft draft, Dice dice) {
    List<List<CardKind>> shares = new ArrayList<>();
    for (PlayerId player : players) {
      List<CardKind> own = missing(player);
      List<CardKind> forDeck =
          new ArrayList<>(own.stream().filter(StartingCards::startsInDeck).toList());
      dice.shuffle(forDeck);
      own.removeIf(StartingCards::startsInDeck);
      own.addAll(forDeck);
      shares.add(deal(player, own));
    }
    List<CardKind> rest = new ArrayList<>();
    components.kinds().stream()
        .filter(StartingCards::isCounted)
        .forEach(kind -> rest.addAll(Collections.nCopies(left(kind), kind)));
    dice.shuffle(rest);
    for (PlayerId player : players) {
      List<CardKind> share = shares.get(player.ordinal());
      share.addAll(
          deal(player, rest.stream().filter(kind -> !ownPiles(player, kind).isEmpty()).toList()));
      List<Card> deck = draft.cards(Pile.of(player, Zone.DECK));
      int named = deck.size();
      share.forEach(kind -> place(draft, player, kind));
      dice.shuffle(deck.subList(named, deck.size()));
    }
    rest.stream()
        .filter(kind -> !ownPiles(null, kind).isEmpty())
        .forEach(kind -> place(draft, null, kind));
  }

  private void place(TableDraft draft, @Nullable PlayerId holder, CardKind kind) {
    Pile pile =
        ownPiles(holder, kind).stream().min(Comparator.comparingInt(draft::size)).orElseThrow();
    boolean fits = kind.isMarker() || draft.size(pile) < components.rule(pile).access().limit();
    draft.cards(fits ? pile : Pile.of(holder, Zone.DECK)).add(Card.of(kind));
  }

  private List<CardKind> deal(PlayerId player, List<CardKind> offered) {
    List<CardKind> dealt = new ArrayList<>();
    for (CardKind kind : offered) {
      if (canDeal(player, kind)) {
        take(player, kind);
        dealt.add(kind);
      }
    }
    return dealt;
  }

  private boolean canDeal(PlayerId player, CardKind kind) {
    return kind.isGained()
        || (left(kind) > 0 && (kind.isMarker() || held[player.ordinal()] < fullCount));
  }

  private List<CardKind> missing(PlayerId player) {
    List<CardKind> missing = new ArrayList<>();
    Map<String, Integer> brought = new HashMap<>();
    components.deck(player).forEach(kind -> brought.merge(kind.id(), 1, Integer::sum));
    for (CardKind kind : components.kinds()) {
      int own = kind.copies() * ownPiles(player, kind).size() + brought.getOrDefault(kind.id(), 0);
      missing.addAll(Collections.nCopies(Math.max(0, own - taken(kind)[player.ordinal()]), kind));
    }
    return missing;
  }

  private List<Pile> ownPiles(@Nullable PlayerId holder, CardKind kind) {
    return components.startingPiles(kind).stream().filter(pile -> pile.holder() == holder).toList();
  }

  private int total(CardKind kind) {
    return kind.copies() * components.startingPiles(kind).size();
  }

  private int left(CardKind kind) {
    return total(kind) - Arrays.stream(taken(kind)).sum();
  }

  private int[] taken(CardKind kind) {
    return taken.computeIfAbsent(kind.id(), id -> new int[PileId.TABLE + 1]);
  }

  private static boolean startsInDeck(CardKind kind) {
    return kind.startsIn() == Zone.DECK;
  }

  private static boolean isCounted(CardKind kind) {
    return !kind.isGained() && !kind.isMarker();
  }
}

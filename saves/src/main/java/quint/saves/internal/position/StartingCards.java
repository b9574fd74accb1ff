package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/** A game's starting cards. A position takes out those that it names, and the rest are dealt. */
final class StartingCards {
  private static final String OR_WHOLE = " (A table with other counts needs \"whole: true\".)";
  private static final int PLAYERS = Player.values().length;

  private final Components components;
  private final Map<String, int[]> taken = new HashMap<>();
  private final int[] held = new int[PLAYERS];
  private final int fullCount;

  StartingCards(Components components) {
    this.components = components;
    this.fullCount =
        components.kinds().stream()
            .filter(StartingCards::isCounted)
            .mapToInt(CardKind::copies)
            .sum();
  }

  /**
   * Whether a table has exactly the starting cards, so that its position needs no "whole: true".
   */
  static boolean accountsFor(Table table) {
    StartingCards cards = new StartingCards(table.components());
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        for (Card card : table.cards(player, zone)) {
          if (cards.take(player, card.kind()).isPresent()) {
            return false;
          }
        }
      }
    }
    return Arrays.stream(Player.values())
            .allMatch(
                player ->
                    cards.missing(player).stream().noneMatch(kind -> cards.canDeal(player, kind)))
        && Arrays.stream(cards.held).allMatch(count -> count == cards.fullCount);
  }

  /** Counts a card as a player's, and says why not if it is the first one too many. */
  Optional<String> take(Player player, CardKind kind) {
    taken(kind)[player.ordinal()]++;
    boolean overfull = isCounted(kind) && ++held[player.ordinal()] == fullCount + 1;
    if (!kind.isGained() && left(kind) == -1) {
      String reason = "this is one %s too many: the whole table has only %s. Remove one.";
      return Optional.of(reason.formatted(kind.id(), PLAYERS * kind.copies()) + OR_WHOLE);
    } else if (overfull) {
      String reason = "%s has more than %s cards, and this is number %s. Remove some.";
      return Optional.of(reason.formatted(player.id(), fullCount, fullCount + 1) + OR_WHOLE);
    }
    return Optional.empty();
  }

  /** Gives each player their own missing copies while those last, then any that remain. */
  void fill(TableDraft draft, Dice dice) {
    List<List<CardKind>> shares = new ArrayList<>();
    for (Player player : Player.values()) {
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
    for (Player player : Player.values()) {
      List<CardKind> share = shares.get(player.ordinal());
      share.addAll(deal(player, rest));
      List<Card> deck = draft.cards(player, Zone.DECK);
      int named = deck.size();
      share.forEach(
          kind -> draft.cards(player, startingZone(draft, player, kind)).add(Card.of(kind)));
      dice.shuffle(deck.subList(named, deck.size()));
    }
  }

  private Zone startingZone(TableDraft draft, Player player, CardKind kind) {
    Zone zone = kind.startsIn();
    return startsInDeck(kind)
            || kind.isMarker()
            || draft.size(player, zone) < components.zone(zone).limit()
        ? zone
        : Zone.DECK;
  }

  private List<CardKind> deal(Player player, List<CardKind> offered) {
    List<CardKind> dealt = new ArrayList<>();
    for (CardKind kind : offered) {
      if (canDeal(player, kind)) {
        take(player, kind);
        dealt.add(kind);
      }
    }
    return dealt;
  }

  private boolean canDeal(Player player, CardKind kind) {
    return kind.isGained()
        || (left(kind) > 0 && (kind.isMarker() || held[player.ordinal()] < fullCount));
  }

  private List<CardKind> missing(Player player) {
    List<CardKind> missing = new ArrayList<>();
    for (CardKind kind : components.kinds()) {
      missing.addAll(
          Collections.nCopies(Math.max(0, kind.copies() - taken(kind)[player.ordinal()]), kind));
    }
    return missing;
  }

  private int left(CardKind kind) {
    return PLAYERS * kind.copies() - Arrays.stream(taken(kind)).sum();
  }

  private int[] taken(CardKind kind) {
    return taken.computeIfAbsent(kind.id(), id -> new int[PLAYERS]);
  }

  private static boolean startsInDeck(CardKind kind) {
    return kind.startsIn() == Zone.DECK;
  }

  private static boolean isCounted(CardKind kind) {
    return !kind.isGained() && !kind.isMarker();
  }
}

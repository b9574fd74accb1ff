package quint.ai.internal.reasons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.Table;
import quint.engine.internal.program.Grammar;

/**
 * What a player expects of a pile that hides cards from them.
 *
 * @param ofTop whether it is about the top card, and not the whole pile
 * @param chances by id and likeliest first, that there is at least one. A card that is unseen and
 *     can't be here has 0
 */
public record Belief(Pile pile, boolean ofTop, Map<String, Double> chances, String text) {
  /** Chances that are nearer than this may differ by the luck of the deals alone. */
  private static final double ALIKE = 0.025;

  private static final int MOST_NAMED = 10;

  /** One for each pile, but for the other players' decks. */
  public static List<Belief> of(ImaginedDeals deals, Phrasing words) {
    Table seen = deals.view().table();
    Table whole = deals.get(0).table();
    Set<String> unseen = new HashSet<>();
    for (Pile pile : deals.hidingPiles()) {
      List<String> ids = new ArrayList<>(whole.row(pile).stream().map(Card::id).toList());
      seen.row(pile).forEach(card -> ids.remove(card.id()));
      unseen.addAll(ids);
    }
    return deals.hidingPiles().stream()
        .filter(
            pile ->
                !deals.isDeck(pile)
                    || pile.holder() == null
                    || pile.holder() == deals.view().viewer())
        .sorted(Comparator.comparing(deals::isDeck))
        .map(pile -> of(pile, unseen, deals, words))
        .toList();
  }

  private static Belief of(Pile pile, Set<String> unseen, ImaginedDeals deals, Phrasing words) {
    boolean ofTop = deals.isDeck(pile);
    Map<String, Double> chances = new LinkedHashMap<>();
    words.box().kinds().stream()
        .map(kind -> Map.entry(kind.id(), deals.with(new Located(pile, kind.id())).cardinality()))
        .filter(each -> each.getValue() > 0 || (!ofTop && unseen.contains(each.getKey())))
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(
            each -> chances.put(each.getKey(), (double) each.getValue() / ImaginedDeals.COUNT));
    List<String> groups = alike(chances).stream().map(ids -> text(ids, chances, words)).toList();
    String subject = (ofTop ? "On top of " : "In ") + words.pile(pile);
    return new Belief(
        pile,
        ofTop,
        Collections.unmodifiableMap(chances),
        subject + ": " + String.join("; ", groups) + ".");
  }

  /** Runs of cards that are about as likely. The sure and the impossible stay apart. */
  private static List<List<String>> alike(Map<String, Double> chances) {
    List<List<String>> groups = new ArrayList<>();
    double last = Double.POSITIVE_INFINITY;
    for (Map.Entry<String, Double> card : chances.entrySet()) {
      double chance = card.getValue();
      if (last - chance > Math.min(ALIKE, chance / 3) || (last == 1 && chance < 1)) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(card.getKey());
      last = chance;
    }
    return groups;
  }

  private static String text(List<String> ids, Map<String, Double> chances, Phrasing words) {
    double chance =
        chances.entrySet().stream()
            .filter(card -> ids.contains(card.getKey()))
            .mapToDouble(Map.Entry::getValue)
            .average()
            .orElseThrow();
    List<String> names = names(ids, chances.keySet(), words);
    boolean isLong = names.size() > MOST_NAMED;
    boolean isTheRest =
        ids.size() > MOST_NAMED
            && ids.contains(List.copyOf(chances.keySet()).get(chances.size() - 1));
    if (chance == 0) {
      return isLong
          ? "none of " + ids.size() + " other kinds of card"
          : "no " + Grammar.list(names, "or");
    }
    String cards =
        isTheRest
            ? (ids.size() == chances.size() ? "the unseen cards" : "the other unseen cards")
            : isLong ? ids.size() + " kinds of card" : Grammar.list(names, "and");
    return chance == 1
        ? "surely " + cards
        : cards + " " + Phrasing.percent(chance) + (ids.size() > 1 ? " each" : "");
  }

  /** In the pack's order. All the unseen cards of a suit go by the suit's name. */
  private static List<String> names(List<String> ids, Set<String> unseen, Phrasing words) {
    List<CardKind> left =
        new ArrayList<>(
            words.box().kinds().stream().filter(kind -> ids.contains(kind.id())).toList());
    List<String> names = new ArrayList<>();
    Attribute suit =
        words.box().attributes().stream()
            .min(Comparator.comparingInt(each -> each.values().size()))
            .orElse(null);
    for (int at = 0; suit != null && at < suit.values().size(); at++) {
      Attribute.Value value = suit.values().get(at);
      List<CardKind> all =
          words.box().kinds().stream()
              .filter(
                  kind -> unseen.contains(kind.id()) && suit.of(kind).equals(Optional.of(value)))
              .toList();
      if (all.size() > 2 && left.containsAll(all)) {
        left.removeAll(all);
        names.add(value.title());
      }
    }
    left.forEach(kind -> names.add(kind.name()));
    return names;
  }
}

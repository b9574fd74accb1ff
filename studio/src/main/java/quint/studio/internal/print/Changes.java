package quint.studio.internal.print;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.engine.CardKind;
import quint.studio.internal.card.CardArt;

/** How the printed cards of another version of a pack become those of this one. */
public final class Changes {
  private final List<CardKind> toPrint = new ArrayList<>();
  private final List<String> lines = new ArrayList<>();

  /** The ids of the cards whose old copies still serve. */
  private final Set<String> unchanged = new HashSet<>();

  /** From the old art and cards to the new. */
  public Changes(CardArt oldArt, CardList oldCards, CardArt art, CardList cards) {
    for (CardKind kind : cards.kinds()) {
      oldArt
          .pack()
          .rules()
          .components()
          .kind(kind.id())
          .filter(old -> art.looksTheSame(kind, oldArt, old))
          .ifPresent(old -> unchanged.add(kind.id()));
    }
    List<CardStack> before = oldCards.stacks();
    List<CardStack> after = cards.stacks();
    toPrint.addAll(without(cardsOf(after, any -> true), cardsOf(before, any -> true)));
    for (String name :
        Stream.concat(after.stream(), before.stream()).map(CardStack::name).distinct().toList()) {
      describe(name, cardsOf(before, name::equals), cardsOf(after, name::equals));
    }
  }

  /** Every copy of a card that is new or looks different, and the further copies of any other. */
  public List<CardKind> toPrint() {
    return toPrint;
  }

  /** What to do with each stack that has changed. */
  public List<String> lines() {
    return lines;
  }

  private void describe(String stack, List<CardKind> before, List<CardKind> after) {
    String out = counted(without(before, after));
    String in = counted(without(after, before));
    if (out.equals(in)) {
      if (!in.isEmpty()) {
        lines.add(stack + ": replace " + in + ".");
      }
    } else {
      lines.add(
          stack
              + ": "
              + Stream.of(
                      out.isEmpty() ? "" : "take out " + out, in.isEmpty() ? "" : "put in " + in)
                  .filter(part -> !part.isEmpty())
                  .collect(Collectors.joining("; "))
              + ".");
    }
  }

  private static List<CardKind> cardsOf(List<CardStack> stacks, Predicate<String> named) {
    return stacks.stream()
        .filter(stack -> named.test(stack.name()))
        .flatMap(stack -> stack.cards().stream())
        .toList();
  }

  /** The cards for which none of the others can stand. */
  private List<CardKind> without(List<CardKind> cards, List<CardKind> others) {
    Map<String, Integer> left = new HashMap<>();
    others.stream()
        .map(CardKind::id)
        .filter(unchanged::contains)
        .forEach(id -> left.merge(id, 1, Integer::sum));
    List<CardKind> rest = new ArrayList<>();
    for (CardKind kind : cards) {
      if (left.merge(kind.id(), -1, Integer::sum) < 0) {
        rest.add(kind);
      }
    }
    return rest;
  }

  private static String counted(List<CardKind> cards) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    cards.forEach(kind -> counts.merge(kind.name(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(each -> each.getValue() + " " + each.getKey())
        .collect(Collectors.joining(", "));
  }
}

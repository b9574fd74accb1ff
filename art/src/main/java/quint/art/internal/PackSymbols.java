package quint.art.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.art.internal.pixel.Symbol;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.effects.internal.CardLayout;
import quint.effects.internal.CardSymbol;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;

/**
 * The symbol of each of a pack's numbers, states and lasting effects: the one that the pack
 * chooses, or else one that its name suggests, or else a plain shape or a letter that nothing else
 * has.
 */
public final class PackSymbols {
  /** The id that stands for a card's value. */
  public static final String VALUE = "value";

  private static final int MOST_NAMED = 4;
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private final PackArt art;
  private final Map<String, List<CardSymbol>> abilities;
  private final Map<String, String> ofNumbers = new HashMap<>();
  private final Map<String, String> ofMarkers = new HashMap<>();
  private final Set<String> meaningful = new HashSet<>();
  private final Map<String, Symbol> symbols = new HashMap<>();

  public PackSymbols(Pack pack, PackArt art) {
    this.art = art;
    Components box = pack.rules().components();
    Presentation hints = pack.presentation();
    CardLayout layout = CardLayout.of(pack);
    abilities = layout.abilities();
    Map<String, String> onCards = new LinkedHashMap<>();
    Map<String, String> onBars = new LinkedHashMap<>();
    if (layout.symbols().containsKey(VALUE) || !Symbol.suggestedBy(hints.valueName()).isEmpty()) {
      onCards.put(VALUE, hints.valueName());
    }
    for (CardNumber number : box.cardNumbers()) {
      if (number.role() == CardNumber.Role.CONSTANT
          ? hints.shownConstants().contains(number.id())
          : number.rule().shown()) {
        onCards.put(number.id(), number.name());
      }
    }
    for (CardKind kind : box.kinds()) {
      if (kind.role() == CardKind.Role.COUNTER) {
        onBars.put(kind.id(), kind.name());
      } else if (kind.isMarker()) {
        onCards.put(kind.id(), kind.name());
      }
    }
    // Verbs come last, and take the symbols that are left.
    abilities.values().stream()
        .flatMap(List::stream)
        .map(CardSymbol::subject)
        .filter(id -> !id.isEmpty() && !onBars.containsKey(id))
        .sorted()
        .forEach(id -> onCards.putIfAbsent(id, id));
    // A player's life may well have the symbol of a card's health.
    assign(onCards, layout.symbols(), ofNumbers);
    assign(onBars, layout.symbols(), ofMarkers);
  }

  /** That of a card's number, or of a lasting effect. */
  public Symbol of(String id) {
    return symbol(ofNumbers.getOrDefault(id, "?"));
  }

  /** That of a counter of a player or the table, or of a lasting effect. */
  public Symbol of(CardKind marker) {
    return marker.role() == CardKind.Role.COUNTER
        ? symbol(ofMarkers.getOrDefault(marker.id(), "?"))
        : of(marker.id());
  }

  /** What a card's face shows of its ability. */
  public List<CardSymbol> abilityOf(CardKind card) {
    return abilities.getOrDefault(card.id(), List.of());
  }

  public Symbol of(CardSymbol part) {
    return symbol(
        part.symbol().isEmpty()
            ? ofMarkers.getOrDefault(part.subject(), ofNumbers.getOrDefault(part.subject(), "?"))
            : part.symbol());
  }

  /**
   * Each symbol of an ability once, in the order of the cards, with what it means and, if they are
   * few, its cards.
   */
  public Map<Symbol, String> legend(List<CardKind> cards) {
    Map<Symbol, Set<String>> meanings = new LinkedHashMap<>();
    Map<Symbol, Set<String>> names = new HashMap<>();
    for (CardKind card : cards) {
      for (CardSymbol part : abilityOf(card)) {
        meanings.computeIfAbsent(of(part), none -> new LinkedHashSet<>()).add(part.meaning());
        names.computeIfAbsent(of(part), none -> new LinkedHashSet<>()).add(card.name());
      }
    }
    Map<Symbol, String> legend = new LinkedHashMap<>();
    meanings.forEach(
        (symbol, all) -> {
          Set<String> own = Objects.requireNonNull(names.get(symbol));
          legend.put(
              symbol,
              String.join("; ", all)
                  + (own.size() > MOST_NAMED || own.equals(all)
                      ? ""
                      : " (" + String.join(", ", own) + ")"));
        });
    return legend;
  }

  /** Whether an id's symbol was chosen or suggested, and so is worth drawing beside its name. */
  public boolean isMeaningful(String id) {
    return meaningful.contains(id);
  }

  private Symbol symbol(String name) {
    return symbols.computeIfAbsent(
        name, same -> art.symbol(name).map(Symbol::of).orElseGet(() -> Symbol.named(name)));
  }

  private void assign(
      Map<String, String> names, Map<String, String> chosen, Map<String, String> assigned) {
    Set<String> taken = new HashSet<>();
    List<Function<String, List<String>>> sources =
        List.of(
            id -> Symbol.suggestedBy(id + " " + names.get(id)),
            id -> spares(Objects.requireNonNull(names.get(id))));
    names.keySet().stream()
        .filter(chosen::containsKey)
        .forEach(id -> assigned.put(id, Objects.requireNonNull(chosen.get(id))));
    taken.addAll(assigned.values());
    for (Function<String, List<String>> source : sources) {
      meaningful.addAll(assigned.keySet());
      for (String id : names.keySet()) {
        if (!assigned.containsKey(id)) {
          source.apply(id).stream()
              .filter(taken::add)
              .findFirst()
              .ifPresent(name -> assigned.put(id, name));
        }
      }
    }
  }

  private static List<String> spares(String name) {
    Stream<String> letters =
        (name.toUpperCase(Locale.ROOT) + LETTERS)
            .chars()
            .filter(letter -> LETTERS.indexOf(letter) >= 0)
            .mapToObj(Character::toString);
    return Stream.of(Symbol.plainNames().stream(), letters, Symbol.names().stream())
        .flatMap(each -> each)
        .toList();
  }
}

package quint.effects.internal;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import quint.effects.PackFiles;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.script.NotedStep;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;

/** Reads a pack's hints for drawing it. */
public final class LayoutSection {
  /** The symbols that every front end has. */
  public static final List<String> SYMBOLS =
      List.of(
          """
          sword heart coin gem pearl shield tower bubble shell drop fang skull scar spikes \
          flame snowflake bolt arrows wing boot fish wave eye sleep hourglass spiral lock key \
          hand hammer potion leaf target flag crown book sun moon burst play draw discard take \
          give shift swap trade raise lower change equals neighbours opponent create copy look \
          cancel link turn repeat clock other star diamond dots triangle square cross"""
              .split(" ", -1));

  /** What the name of a pack's own symbol has in front of it, as a file in the art folder. */
  public static final String OWN_SYMBOL = "symbol-";

  /** The same for the pictures of a counter that stand on the table. */
  public static final String FIGURE = "figure-";

  /** Takes the place of a symbol, for a card that is to show none. */
  private static final String NONE = "none";

  private static final int MOST_SHOWN = 3;

  private LayoutSection() {}

  /** The constants on a card's face. Cards with attributes are read by those, and show none. */
  static List<String> shown(Fields layout, List<CardKind> kinds, SymbolTable symbols) {
    TablePlan plan = symbols.plan();
    boolean indexed =
        kinds.stream()
            .flatMap(kind -> kind.constants().keySet().stream())
            .anyMatch(plan.attributes()::containsKey);
    return layout.read(
        "show",
        node ->
            node.items().stream()
                .map(constant -> constant.oneOf("constant", symbols.constants()))
                .toList(),
        plan.format() < 2 || indexed
            ? List.of()
            : kinds.stream()
                .flatMap(kind -> kind.constants().keySet().stream())
                .distinct()
                .filter(
                    id ->
                        Objects.requireNonNull(plan.cardNumbers().get(id)).role()
                            == CardNumber.Role.CONSTANT)
                .limit(MOST_SHOWN)
                .toList());
  }

  /** The symbols on the cards' faces. The steps are each card's, by its id. */
  static CardLayout cards(
      Fields layout,
      Components components,
      Set<String> verbs,
      Map<String, List<NotedStep>> steps,
      PackFiles files,
      Problems problems) {
    Map<String, String> chosen = symbols(layout, components, verbs, files, problems);
    return new CardLayout(
        chosen, abilities(steps, components, chosen), layout.get("show").isPresent());
  }

  /** By the id of what it stands for, each symbol that the pack chooses. */
  private static Map<String, String> symbols(
      Fields layout, Components components, Set<String> verbs, PackFiles files, Problems problems) {
    Set<String> ids = new LinkedHashSet<>(List.of("value"));
    components.cardNumbers().forEach(number -> ids.add(number.id()));
    components.kinds().stream()
        .filter(kind -> kind.role() == CardKind.Role.COUNTER)
        .forEach(kind -> ids.add(kind.id()));
    ids.addAll(verbs);
    Set<String> cards =
        components.kinds().stream()
            .filter(kind -> !kind.isMarker())
            .map(CardKind::id)
            .filter(ids::add)
            .collect(Collectors.toSet());
    Set<String> names = new LinkedHashSet<>(SYMBOLS);
    String prefix = PackPaths.ART + OWN_SYMBOL;
    files.layers().stream()
        .flatMap(layer -> layer.files().keySet().stream())
        .filter(path -> path.startsWith(prefix) && PackPaths.belongs(path))
        .forEach(path -> names.add(path.substring(prefix.length(), path.lastIndexOf('.'))));
    Map<String, String> chosen = new HashMap<>();
    for (Node.Entry entry : layout.entries("symbols")) {
      problems.attempt(
          () -> {
            String id = entry.key().oneOf("card, constant, counter, keyword or verb", ids);
            chosen.put(
                id,
                cards.contains(id) && entry.value().name().equals(NONE)
                    ? NONE
                    : entry.value().oneOf("symbol", names));
          });
    }
    return chosen;
  }

  /**
   * By the id of each card, what its face shows of its ability: the chosen symbol, or else those
   * that its steps suggest.
   */
  private static Map<String, List<CardSymbol>> abilities(
      Map<String, List<NotedStep>> steps, Components components, Map<String, String> chosen) {
    Map<String, List<CardSymbol>> abilities = new HashMap<>();
    steps.forEach(
        (id, own) -> {
          CardKind kind = components.kind(id).orElseThrow();
          String symbol = components.cardNumber(id).isPresent() ? null : chosen.get(id);
          if (!kind.isMarker() && !NONE.equals(symbol)) {
            abilities.put(
                id,
                symbol == null
                    ? AbilitySymbols.of(own, components)
                    : List.of(new CardSymbol(symbol, "", "", kind.name())));
          }
        });
    abilities.values().removeIf(List::isEmpty);
    return abilities;
  }
}

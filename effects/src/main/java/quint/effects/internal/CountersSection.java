package quint.effects.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.TurnOrder;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.steps.flow.TurnFlow;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;

/** Reads a pack's counters, and adds those that its phases and its order of play need. */
final class CountersSection {
  private static final CardKind.Range NUMBERS =
      new CardKind.Range(-CardDefinition.MAX_VALUE, CardDefinition.MAX_VALUE);

  private final TablePlan plan;
  private final List<CardKind> kinds = new ArrayList<>();

  private CountersSection(TablePlan plan) {
    this.plan = plan;
  }

  /** The counters, as kinds of marker. */
  static List<CardKind> read(
      Node root, Fields pack, TablePlan plan, Set<String> cards, Problems problems) {
    CountersSection section = new CountersSection(plan);
    if (plan.format() > 1) {
      section.addBuiltIn(root, pack.entries("phases"));
    }
    for (Node.Entry entry : pack.entries("counters")) {
      if (CardNumbersSection.isOnCards(entry)) {
        continue;
      }
      problems.attempt(
          () -> {
            String id = Vocabulary.newName(entry.key());
            if (cards.contains(id)
                || plan.counters().containsKey(id)
                || plan.parts(id).length > 0) {
              throw entry
                  .key()
                  .error(
                      Names.quote(id)
                          + (plan.counters().containsKey(id)
                              ? " is a counter that this game already has"
                              : " is already a card or a pile")
                          + ". Choose another name.");
            }
            section.declare(id, Setting.readShort(entry.value(), TableFormat.COUNTER, problems));
          });
    }
    section.kinds.stream()
        .map(CardKind::id)
        .filter(cards::contains)
        .forEach(
            id ->
                problems.add(
                    pack.spot()
                        .problem(
                            "this game needs the id \""
                                + id
                                + "\" for a counter of its own. Give that card another id.")));
    return section.kinds;
  }

  private void addBuiltIn(Node root, List<Node.Entry> phases) {
    if (!phases.isEmpty()) {
      Attribute names =
          CardSetsSection.numbered(
              CounterRule.PHASE, phases.stream().map(Node.Entry::name).toList());
      // A position starts in the first phase that has turns.
      int first =
          1
              + IntStream.range(0, phases.size())
                  .filter(
                      at ->
                          phases.get(at).value() instanceof Node.Mapping keys
                              && keys.entry("turn").isPresent())
                  .findFirst()
                  .orElse(0);
      add(
          CounterRule.PHASE,
          "Phase",
          "",
          first,
          new CardKind.Range(1, phases.size()),
          new CounterRule(CounterRule.Type.ATTRIBUTE, names, false, false, false),
          true);
      addSilent(CounterRule.ROUND, 1, true);
      if (phases.stream().anyMatch(phase -> phase.value().mentions("turns"))) {
        addSilent(TurnFlow.TURNS_TAKEN, 0, true);
      }
    }
    if (root.mentions("reverse")) {
      add(
          TurnOrder.REVERSED,
          "Reversed",
          "",
          0,
          new CardKind.Range(0, 1),
          new CounterRule(CounterRule.Type.YES_OR_NO, null, false, false, false),
          true);
    }
    if (root.mentions("drop-out")
        || root.mentions("rejoin")
        || (root.mentions("lose") && plan.seats().counts().stream().anyMatch(count -> count > 2))) {
      addSilent(CounterRule.OUT, 0, false);
    }
  }

  private void addSilent(String id, int value, boolean shared) {
    add(
        id,
        English.title(id),
        "",
        value,
        NUMBERS,
        new CounterRule(CounterRule.Type.NUMBER, null, false, false, false),
        shared);
  }

  private void declare(String id, Fields counter) {
    Stream.of("lasts", "counts-against")
        .forEach(
            key ->
                counter
                    .get(key)
                    .ifPresent(
                        node -> {
                          throw counter
                              .keySpot(key)
                              .error(Names.quote(key) + " is for a counter that is \"on: card\"");
                        }));
    Optional<Node> value = counter.get("value");
    String holds =
        counter
            .get("holds")
            .map(
                node ->
                    node.oneOf(
                        "word for \"holds\":",
                        Stream.concat(
                                TableFormat.HOLDS.words().stream(),
                                plan.attributes().keySet().stream())
                            .toList()))
            .orElseGet(() -> value.map(this::holds).orElse("number"));
    Attribute attribute =
        TableFormat.HOLDS.words().contains(holds) ? null : plan.attributes().get(holds);
    CounterRule.Type type =
        switch (holds) {
          case "number" -> CounterRule.Type.NUMBER;
          case "yes-or-no" -> CounterRule.Type.YES_OR_NO;
          case "player" -> CounterRule.Type.PLAYER;
          default -> CounterRule.Type.ATTRIBUTE;
        };
    CardKind.Range range =
        switch (type) {
          case NUMBER -> counter.read("values", CardDefinition::range, NUMBERS);
          case YES_OR_NO -> new CardKind.Range(0, 1);
          case PLAYER -> new CardKind.Range(0, plan.seats().players());
          case ATTRIBUTE -> NUMBERS;
        };
    boolean ofTeam = counter.get("shared").filter(node -> node.name().equals("team")).isPresent();
    boolean silent = counter.read("silent", Node::truth, false);
    CounterRule rule =
        new CounterRule(
            type,
            attribute,
            !silent,
            counter.read("in-log", Node::truth, !silent),
            ofTeam && plan.seats().hasTeams());
    int start =
        value
            .map(node -> CounterValues.read(rule, range, node))
            .orElse(attribute != null ? Attribute.NONE : range.clamp(0));
    if (type == CounterRule.Type.NUMBER
        && !silent
        && !ofTeam
        && !counter.read("shared", Node::truth, false)) {
      plan.offerPlayerCounter(id);
    }
    add(
        id,
        counter.read("name", Node::text, English.capital(English.spaced(id))),
        counter.read("text", node -> node.text().strip(), ""),
        start,
        range,
        rule,
        !ofTeam && counter.read("shared", Node::truth, false));
  }

  /** What a counter holds, going by its starting value. */
  private String holds(Node value) {
    String word = value.name();
    if (word.matches("yes|no|true|false")) {
      return "yes-or-no";
    } else if (word.matches("nobody|player-?[0-9]")) {
      return "player";
    } else if (word.equals("none")) {
      throw value.error("say what this counter holds, as in \"holds: suit\"");
    }
    return word.matches("[+-]?[0-9.]+")
        ? "number"
        : plan.attributes().values().stream()
            .filter(attribute -> attribute.named(word).isPresent())
            .map(Attribute::name)
            .findFirst()
            .orElse("number");
  }

  private void add(
      String id,
      String name,
      String text,
      int value,
      CardKind.Range range,
      CounterRule rule,
      boolean shared) {
    kinds.add(
        new CardKind(
            id,
            name,
            text,
            CardKind.Role.COUNTER,
            value,
            range,
            1,
            Zone.BOARD,
            0,
            List.of(),
            Map.of()));
    plan.counters().put(id, new TablePlan.Counter(rule, shared));
    List<PlayerId> holders =
        PlayerId.first(rule.ofTeam() ? plan.seats().teams() : plan.seats().players());
    plan.startIn(
        id,
        shared
            ? List.of(Pile.of(null, Zone.BOARD))
            : holders.stream().map(player -> Pile.of(player, Zone.BOARD)).toList());
  }
}

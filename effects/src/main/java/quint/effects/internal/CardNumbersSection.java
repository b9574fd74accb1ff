package quint.effects.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.NumberedName;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.CounterRule;

/** Reads the counters that are on cards, the keywords, and what each card starts with of them. */
final class CardNumbersSection {
  private static final int MOST = 1_000;

  private final TablePlan plan;
  private final Problems problems;
  private final Map<String, Fields> keywords = new LinkedHashMap<>();
  private final Map<String, Node> countingAgainst = new LinkedHashMap<>();

  CardNumbersSection(Fields pack, TablePlan plan, Problems problems) {
    this.plan = plan;
    this.problems = problems;
    List<Node.Entry> counters =
        pack.entries("counters").stream().filter(CardNumbersSection::isOnCards).toList();
    counters.forEach(entry -> problems.attempt(() -> declareCounter(entry)));
    pack.entries("keywords").forEach(entry -> problems.attempt(() -> declareKeyword(entry)));
  }

  static boolean isOnCards(Node.Entry counter) {
    return counter.value() instanceof Node.Mapping keys && keys.entry("on").isPresent();
  }

  /** Each keyword's keys, by its id. */
  Map<String, Fields> keywords() {
    return keywords;
  }

  private String newId(Node key) {
    String id = Vocabulary.newName(key);
    if (Vocabulary.isProperty(id)
        || plan.attributes().containsKey(id)
        || plan.cardNumbers().containsKey(id)) {
      throw key.error("cards already have " + Names.quote(id) + ". Choose another name.");
    } else if (plan.cardNumbers().size() == MOST) {
      throw key.error("a pack can have at most 1,000 keywords and counters on cards");
    }
    return id;
  }

  private void declareCounter(Node.Entry entry) {
    String id = newId(entry.key());
    Fields counter = Setting.read(entry.value(), TableFormat.COUNTER, problems);
    TableFormat.ON.word(counter.require("on"));
    counter
        .get("shared")
        .ifPresent(
            node -> {
              throw node.error("a counter is either on a card or shared");
            });
    Optional<Node> value = counter.get("value");
    boolean yesOrNo =
        counter
            .get("holds")
            .map(
                node ->
                    node.oneOf(
                            "thing for a card's counter to hold:", List.of("number", "yes-or-no"))
                        .equals("yes-or-no"))
            .orElse(
                id.equals(CardNumber.EXHAUSTED)
                    || value.filter(CardNumbersSection::isYesOrNo).isPresent());
    boolean silent = counter.read("silent", Node::truth, false);
    CounterRule rule = rule(yesOrNo, !silent, counter.read("in-log", Node::truth, !silent));
    CardKind.Range range =
        yesOrNo ? range(true) : counter.read("values", CardDefinition::range, range(false));
    counter
        .get("lasts")
        .map(TableFormat.LASTS::word)
        .ifPresent(turn -> plan.lastingATurn().add(id));
    counter.get("counts-against").ifPresent(node -> countingAgainst.put(id, node));
    plan.cardNumbers()
        .put(
            id,
            new CardNumber(
                id,
                counter.read("name", Node::text, English.capital(English.spaced(id))),
                CardNumber.Role.COUNTER,
                rule,
                range,
                value.map(node -> CounterValues.read(rule, range, node)).orElse(range.clamp(0)),
                counter.read("text", node -> node.text().strip(), ""),
                counter.readIfAny("counts-against", Node::name)));
  }

  private void declareKeyword(Node.Entry entry) {
    String id = newId(entry.key());
    Fields keyword = Setting.readShort(entry.value(), DuelFormat.KEYWORD, problems);
    keywords.put(id, keyword);
    plan.cardNumbers()
        .put(
            id,
            keyword(
                id,
                keyword.read("name", Node::text, English.capital(English.spaced(id))),
                true,
                keyword.read("text", node -> node.text().strip(), "")));
    startsWith(keyword);
  }

  private static CardNumber keyword(String id, String name, boolean yesOrNo, String text) {
    return new CardNumber(
        id,
        name,
        CardNumber.Role.KEYWORD,
        rule(yesOrNo, true, true),
        range(yesOrNo),
        0,
        text,
        null);
  }

  private static CounterRule rule(boolean yesOrNo, boolean shown, boolean logged) {
    return new CounterRule(
        yesOrNo ? CounterRule.Type.YES_OR_NO : CounterRule.Type.NUMBER, null, shown, logged, false);
  }

  private static CardKind.Range range(boolean yesOrNo) {
    return new CardKind.Range(0, yesOrNo ? 1 : CardDefinition.MAX_VALUE);
  }

  private static boolean isYesOrNo(Node value) {
    return value.name().matches("yes|no|true|false");
  }

  /** By id, the keywords that a card has and the counters that it starts with. */
  Map<String, Integer> printedOn(Fields card) {
    Map<String, Integer> printed = new LinkedHashMap<>();
    for (Node item : card.items("keywords")) {
      problems.attempt(
          () -> {
            if (item instanceof Node.Mapping numbered) {
              numbered.pairs().forEach(pair -> addKeyword(pair.key(), pair.value(), printed));
              return;
            }
            NumberedName named = NumberedName.of(item, keywords.keySet());
            addKeyword(named.name(), named.number(), printed);
          });
    }
    printed.putAll(startsWith(card));
    return printed;
  }

  /** A keyword holds a number as soon as one card gives it one. */
  private void addKeyword(Node name, @Nullable Node number, Map<String, Integer> printed) {
    if (keywords.isEmpty()) {
      throw name.error(
          "this pack has no keywords yet. Define "
              + Names.quote(name.name())
              + " under \"keywords\", at the top of the pack.");
    }
    String id = name.name();
    if (!keywords.containsKey(id)) {
      throw name.error(
          Names.unknown("keyword", name.text(), keywords.keySet())
              + " A new one is defined under \"keywords\", at the top of the pack.");
    }
    printed.put(id, number == null ? 1 : number.integer(1, CardDefinition.MAX_VALUE));
    if (number != null) {
      plan.cardNumbers()
          .computeIfPresent(id, (same, plain) -> keyword(id, plain.name(), false, plain.text()));
    }
    printed.putAll(startsWith(Objects.requireNonNull(keywords.get(id))));
  }

  /** A counter that is named here for the first time needs no declaration. */
  private Map<String, Integer> startsWith(Fields owner) {
    Map<String, Integer> counters = new LinkedHashMap<>();
    for (Node.Entry entry : owner.entries("starts-with")) {
      problems.attempt(
          () -> {
            if (!plan.cardNumbers().containsKey(entry.name())) {
              boolean yesOrNo = isYesOrNo(entry.value());
              String id = newId(entry.key());
              plan.cardNumbers()
                  .put(
                      id,
                      new CardNumber(
                          id,
                          English.capital(English.spaced(id)),
                          CardNumber.Role.COUNTER,
                          rule(yesOrNo, true, true),
                          range(yesOrNo),
                          0,
                          "",
                          null));
            }
            CardNumber number = Objects.requireNonNull(plan.cardNumbers().get(entry.name()));
            counters.put(
                number.id(), CounterValues.read(number.rule(), number.range(), entry.value()));
          });
    }
    return counters;
  }

  /** Checks what could not be checked before the cards were read. */
  void check(List<CardDefinition> cards, SymbolTable symbols, SourcePosition pack) {
    countingAgainst
        .values()
        .forEach(node -> problems.attempt(() -> node.oneOf("constant", symbols.constants())));
    if (plan.format() > 1 && plan.cardNumbers().size() > 2 * MOST) {
      problems.add(
          pack.problem("this pack's cards have too many named numbers: the limit is 2,000"));
    }
    for (CardDefinition card : cards) {
      card.fields().items("tags").stream()
          .filter(tag -> tag instanceof Node.Scalar && keywords.containsKey(tag.name()))
          .forEach(
              tag ->
                  problems.add(
                      tag.spot()
                          .problem(
                              Names.quote(tag.name())
                                  + " is a keyword, so it goes under \"keywords\", not \"tags\"")));
    }
  }
}

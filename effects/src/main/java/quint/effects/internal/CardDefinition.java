package quint.effects.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.CardScript;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/** A card as its pack has it: what is printed on it, and the keys that hold its script. */
record CardDefinition(CardKind kind, Fields fields) {
  /** Values are stored as shorts, with room to add to them. */
  static final int MAX_VALUE = 9_999;

  static final int MAX_KINDS = 5_000;
  private static final int MAX_COPIES = 1_000;
  private static final CardKind.Range COUNTER_VALUES = new CardKind.Range(0, 999);

  /** Reads all of a pack's cards, and checks that the table has room for them. */
  static List<CardDefinition> readAll(
      Fields pack,
      CardKind.Range values,
      TablePlan plan,
      CardNumbersSection numbers,
      Problems problems) {
    List<Node.Entry> entries = CardSetsSection.cards(pack, plan, MAX_KINDS, problems);
    if (entries.size() > MAX_KINDS) {
      throw entries
          .get(MAX_KINDS)
          .key()
          .error("this pack has too many cards: the limit is 5,000 kinds");
    }
    List<CardDefinition> cards = new ArrayList<>();
    entries.forEach(
        entry -> problems.attempt(() -> cards.add(read(entry, values, plan, numbers, problems))));
    SourcePosition spot = pack.get("cards").map(Node::spot).orElse(pack.spot());
    if (cards.stream()
            .map(CardDefinition::kind)
            .mapToInt(kind -> kind.copies() * plan.starts(kind.id()).size())
            .sum()
        > ReadOnlyTable.MAX_CARDS) {
      problems.add(spot.problem("these copies pass the limit of 30,000 cards in a game"));
    }
    Map<Pile, Integer> starting = new LinkedHashMap<>();
    cards.stream()
        .map(CardDefinition::kind)
        .filter(kind -> !kind.isMarker())
        .forEach(
            kind ->
                plan.starts(kind.id())
                    .forEach(pile -> starting.merge(pile, kind.copies(), Integer::sum)));
    starting.forEach(
        (pile, count) -> {
          int limit = plan.rule(pile).access().limit();
          if (count > limit) {
            problems.add(
                spot.problem(
                    count
                        + " cards start in "
                        + (pile.holder() == null ? "the table's " : "each player's ")
                        + pile.name()
                        + ", but its limit is "
                        + limit));
          }
        });
    return cards;
  }

  /**
   * Reads a card. Each key that has a problem is given its usual value, so that checking goes on.
   */
  private static CardDefinition read(
      Node.Entry entry,
      CardKind.Range packValues,
      TablePlan plan,
      CardNumbersSection numbers,
      Problems problems) {
    StrayKeys.refuseAsCard(entry);
    String id = Vocabulary.newName(entry.key());
    Fields card =
        problems.attempt(
            () ->
                entry
                    .value()
                    .fields(
                        problems,
                        Stream.concat(
                                Setting.names(PackFormat.CARD).stream(),
                                plan.attributes().keySet().stream())
                            .toList(),
                        StrayKeys::inCard),
            Setting.read(Node.Mapping.empty(entry.key().spot()), PackFormat.CARD, problems));
    if (Setting.requireFormat(card, PackFormat.CARD, plan.format(), problems)
        && plan.format() > 1
        && card.get("value").isEmpty()) {
      plan.valueless().add(id);
    }
    boolean counter = card.read("counter", Node::truth, false);
    CardKind.Range range =
        card.read("values", CardDefinition::range, counter ? COUNTER_VALUES : packValues);
    int supply = card.read("supply", node -> node.integer(0, MAX_COPIES), 0);
    Map<String, Integer> constants = new LinkedHashMap<>();
    for (Node.Entry constant : card.entries("constants")) {
      problems.attempt(
          () ->
              constants.put(
                  Vocabulary.newName(constant.key()),
                  constant.value().integer(-Formula.LIMIT, Formula.LIMIT)));
    }
    if (plan.format() > 1) {
      constants.putAll(numbers.printedOn(card));
    }
    if (counter) {
      plan.offerPlayerCounter(id);
    }
    for (Attribute attribute : plan.attributes().values()) {
      card.get(attribute.name())
          .ifPresent(
              value ->
                  problems.attempt(
                      () ->
                          constants.put(
                              attribute.name(),
                              CardSetsSection.valueOf(attribute, value).number())));
    }
    int copies = card.read("copies", node -> node.integer(0, MAX_COPIES), supply > 0 ? 0 : 1);
    if (card.read("is-lasting", Node::truth, false)) {
      return new CardDefinition(
          LastingEffects.marker(id, card.read("name", Node::text, English.title(id)), ""), card);
    }
    PileRef named = card.readIfAny("starts-in", node -> startingPiles(node, plan));
    List<Pile> starts =
        counter
            ? PlayerId.first(plan.seats().players()).stream()
                .map(player -> Pile.of(player, Zone.BOARD))
                .toList()
            : plan.named(
                named == null ? plan.pile(plan.dealingSide(PlayerRef.ME), Zone.DECK) : named);
    plan.startIn(id, starts);
    CardKind kind =
        new CardKind(
            id,
            card.read("name", Node::text, English.title(id)),
            "",
            counter ? CardKind.Role.COUNTER : CardKind.Role.CARD,
            card.read(
                "value",
                node ->
                    Optional.ofNullable(
                            plan.attributes().containsKey(node.name())
                                ? constants.get(node.name())
                                : null)
                        .map(range::clamp)
                        .orElseGet(() -> node.integer(range.min(), range.max())),
                range.min()),
            range,
            plan.isLeftToDecks(starts) ? 0 : copies,
            plan.rule(starts.get(0)).like(),
            supply,
            card.read(
                "tags", node -> node.items().stream().map(Vocabulary::newName).toList(), List.of()),
            constants);
    return new CardDefinition(kind, card);
  }

  /** A name alone is a pile of each player's, unless it is a shared one. */
  private static PileRef startingPiles(Node node, TablePlan plan) {
    if (plan.format() < 2) {
      return plan.pile(PlayerRef.ME, node.oneOf("collection", Zone.class));
    }
    String name = node.name().replaceFirst("^(my|table)\\.", "");
    boolean own = plan.pileNames(false).contains(name);
    PlayerRef side =
        node.name().startsWith("table.") || !own
            ? PlayerRef.TABLE
            : node.name().matches("deck|discard") ? plan.dealingSide(PlayerRef.ME) : PlayerRef.ME;
    return plan.pile(side, name)
        .filter(piles -> piles.part() != PileId.MARKERS)
        .orElseThrow(
            () ->
                node.error(
                    Names.unknown(
                        "pile",
                        node.text(),
                        Stream.concat(plan.pileNames(false).stream(), plan.pileNames(true).stream())
                            .distinct()
                            .filter(known -> !known.equals("markers"))
                            .toList())));
  }

  static CardKind.Range range(Node node) {
    if (node.items().size() != 2) {
      throw node.error("the lowest and the highest value are needed here, as in [1, 9]");
    }
    int min = node.items().get(0).integer(-MAX_VALUE, MAX_VALUE);
    return new CardKind.Range(min, node.items().get(1).integer(min, MAX_VALUE));
  }

  /** The finished kind, with its keywords, and its own text or else the generated one. */
  CardKind withText(CardScript script, SymbolTable symbols) {
    String text =
        English.words(
            keywords(symbols.plan()),
            fields.read("text", node -> node.text().strip(), symbols.sentences(script.clauses())));
    return new CardKind(
        kind.id(),
        kind.name(),
        text,
        kind.role(),
        kind.value(),
        kind.range(),
        kind.copies(),
        kind.startsIn(),
        kind.supply(),
        kind.tags(),
        kind.constants());
  }

  /** Such as "Guard, Armour 2." */
  private String keywords(TablePlan plan) {
    String all =
        kind.constants().keySet().stream()
            .map(plan.cardNumbers()::get)
            .filter(number -> number != null && number.role() == CardNumber.Role.KEYWORD)
            .map(
                keyword ->
                    keyword.name() + (keyword.isYesOrNo() ? "" : " " + keyword.printedOn(kind)))
            .collect(Collectors.joining(", "));
    return all.isEmpty() ? "" : all + ".";
  }
}

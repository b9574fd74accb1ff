package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.Problem;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.effects.internal.words.PrintedText;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.TableDesign;

/** The names that a pack adds to the language: cards, tags, constants, values and definitions. */
public final class SymbolTable {
  /** What a card's number can be changed to, unless its pack says otherwise. */
  public static final CardKind.Range CHANGED_NUMBERS = new CardKind.Range(-9_999, 9_999);

  /** The id of the state of a card whose own script does nothing. */
  public static final String SILENCED = "silenced";

  /** The states that a pack has as soon as it speaks of them. */
  private static final List<String> STATES = List.of(CardNumber.EXHAUSTED, SILENCED);

  private final List<CardKind> kinds;
  private final String valueName;
  private final TablePlan plan;
  private final Definitions definitions;
  private final TurnOrder turnOrder;
  private final PrintedText printed;
  private final Map<String, Term> values = new LinkedHashMap<>();
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final Map<String, Integer> ids = new LinkedHashMap<>();
  private final Map<String, BitSet> tags = new LinkedHashMap<>();
  private final Set<String> constants = new LinkedHashSet<>();
  private final Map<String, Constant> constantsUsed = new HashMap<>();
  private boolean cardsChange;
  private boolean playsAreRead;
  private boolean eventCardsAreMoved;

  /**
   * A table of a pack's names.
   *
   * @param options each option's name, with its value in this game
   */
  public SymbolTable(
      TablePlan plan,
      List<CardKind> kinds,
      String valueName,
      Map<String, Term> options,
      Definitions definitions) {
    this.plan = plan;
    this.definitions = definitions;
    this.kinds = List.copyOf(kinds);
    this.valueName = valueName;
    for (CardKind kind : kinds) {
      int index = ids.size() + 1;
      ids.put(kind.id(), index);
      kind.tags().forEach(tag -> tags.computeIfAbsent(tag, absent -> new BitSet()).set(index));
      constants.addAll(kind.constants().keySet());
    }
    constants.addAll(plan.cardNumbers().keySet());
    constants.addAll(plan.attributes().keySet());
    constants.stream()
        .filter(id -> !plan.attributes().containsKey(id))
        .forEach(
            id ->
                plan.cardNumbers()
                    .putIfAbsent(
                        id,
                        new CardNumber(
                            id,
                            English.capital(English.spaced(id)),
                            CardNumber.Role.CONSTANT,
                            TableDesign.TALLY,
                            CHANGED_NUMBERS,
                            0,
                            "",
                            null)));
    Stream.concat(
            Stream.concat(
                plan.attributes().values().stream(),
                options.values().stream()
                    .map(option -> option instanceof Term.Num number ? number.attribute() : null)),
            plan.counters().values().stream().map(counter -> counter.rule().attribute()))
        .filter(Objects::nonNull)
        .forEach(
            attribute ->
                attribute
                    .values()
                    .forEach(
                        value -> values.putIfAbsent(value.id(), Term.Num.of(attribute, value))));
    values.putAll(options);
    turnOrder = new TurnOrder(this);
    printed =
        new PrintedText(
            plan.cardNumbers().values().stream()
                .filter(number -> number.role() == CardNumber.Role.COUNTER)
                .map(number -> English.small(number.name()))
                .toList());
  }

  /** The names of a finished pack with a basic table, for an expression that is typed later. */
  public static SymbolTable ofBasicTable(Components box, String valueName) {
    List<PileRule> rules =
        TablePlan.PARTS.stream()
            .map(part -> box.rule(new Pile(PlayerId.PLAYER1, part.replace("markers", "board"))))
            .toList();
    return new SymbolTable(
        new TablePlan(1, new TablePlan.Seats(2, List.of(2), 2), rules, Set.of(), false),
        box.kinds(),
        valueName,
        Map.of(),
        new Definitions(Map.of()));
  }

  public TablePlan plan() {
    return plan;
  }

  public Definitions definitions() {
    return definitions;
  }

  public TurnOrder turnOrder() {
    return turnOrder;
  }

  /** The players who have not dropped out. */
  public PlayerRef players() {
    return plan.seats().alwaysTwo() && !turnOrder.losesPlayers()
        ? PlayerRef.BOTH
        : PlayerRef.several(turnOrder::stillIn, "each player");
  }

  /** Those of them who are not in my team. */
  public PlayerRef opponents() {
    return plan.seats().alwaysTwo()
        ? PlayerRef.OTHER
        : PlayerRef.several(
            game -> turnOrder.stillIn(game) & ~game.table().catalog().team(game.me()),
            "each opponent");
  }

  /** An option, or a value such as {@code clubs}. */
  Optional<Term> named(String name) {
    return Optional.ofNullable(values.get(name));
  }

  /** What is allowed, but is unlikely to be meant. */
  public Set<Problem> warnings() {
    return warnings;
  }

  /** The pack's own names, for suggesting one. */
  List<String> names() {
    return Stream.of(
            ids.keySet(),
            tags.keySet(),
            values.keySet(),
            definitions.names(),
            plan.format() < 2 ? List.<String>of() : plan.pileNames(true))
        .flatMap(Collection::stream)
        .toList();
  }

  /** Finished rules text, such as a question, as this pack would print it. */
  public String shortened(String text) {
    return plan.format() < 2 ? text : printed.shortened(text);
  }

  /** Clauses of rules text in order, as finished sentences. */
  public String sentences(List<String> clauses) {
    return shortened(Clauses.sentences(clauses));
  }

  /** What the pack calls a card's value. */
  public String valueName() {
    return valueName;
  }

  /** The kind with this id, as a card. */
  public Optional<Term.One> kind(String id) {
    return Optional.ofNullable(ids.get(id))
        .map(
            index ->
                new Term.One(
                    new CardRefs.Kind(index),
                    English.countable(kinds.get(index - 1).name()),
                    Term.Nature.KIND));
  }

  /** Where a declared counter starts among its holder's markers. For any other kind, 0. */
  public int usualIndex(int kind) {
    TablePlan.Counter counter = kind < 0 ? null : plan.counters().get(face(kind).id());
    return counter == null
        ? 0
        : (int)
            kinds.subList(0, kind - 1).stream()
                .filter(
                    earlier ->
                        earlier.isMarker()
                            && plan.counter(earlier.id()).shared() == counter.shared())
                .count();
  }

  /** The index of the kind with this id, or -1. */
  public int indexOf(String id) {
    return ids.getOrDefault(id, -1);
  }

  public CardKind face(int index) {
    return kinds.get(index - 1);
  }

  Optional<Term.Tag> tag(String name) {
    return Optional.ofNullable(tags.get(name)).map(having -> new Term.Tag(name, having));
  }

  /** The constant with this name. A kind that lacks it has 0, or for an attribute none. */
  public Optional<Constant> constant(String name) {
    if (STATES.contains(name)
        && plan.format() > 1
        && !names().contains(name)
        && constants.add(name)) {
      plan.cardNumbers()
          .put(
              name,
              new CardNumber(
                  name,
                  English.capital(name),
                  CardNumber.Role.COUNTER,
                  new CounterRule(CounterRule.Type.YES_OR_NO, null, true, true, false),
                  new CardKind.Range(0, 1),
                  0,
                  "",
                  null));
    }
    return constants.contains(name)
        ? Optional.of(constantsUsed.computeIfAbsent(name, this::newConstant))
        : Optional.empty();
  }

  /**
   * Whether a number is surely what is printed. Only an attribute's, or format 1's, can't be
   * changed.
   */
  boolean isFixed(Constant constant) {
    return !plan.mayHaveBonuses() && (constant.index() < 0 || plan.format() < 2);
  }

  /** A number for each kind of card, or null if there are too many kinds. */
  @Nullable KindTable tabulate(OneCard card, IntUnaryOperator byKind) {
    return kinds.size() > KindTable.MOST_KINDS
        ? null
        : new KindTable(card, IntStream.rangeClosed(0, kinds.size() + 1).map(byKind).toArray());
  }

  /** One of those states, for a step that changes it. */
  public Constant state(String name, SourcePosition step) {
    Constant state =
        constant(name)
            .orElseThrow(
                () ->
                    step.error(
                        "this step needs the name \""
                            + name
                            + "\" for a state of cards. Give what has it another name."));
    noteChange(state, true);
    return state;
  }

  /** Notes that a step changes one of the cards' numbers. */
  public void noteChange(Constant number, boolean mayRise) {
    number.noteChange(mayRise);
    noteCardsChange();
    plan.noteNotBasic();
  }

  private Constant newConstant(String name) {
    CardNumber number = plan.cardNumbers().get(name);
    int usual = number == null ? Attribute.NONE : number.usual();
    int ofMarkers = number == null ? Attribute.NONE : 0;
    Constant constant =
        new Constant(
            Stream.concat(Stream.of(CardKind.HIDDEN), kinds.stream())
                .mapToInt(
                    kind ->
                        kind.constants().getOrDefault(name, kind.isMarker() ? ofMarkers : usual))
                .toArray(),
            ofMarkers,
            List.copyOf(plan.cardNumbers().keySet()).indexOf(name),
            number);
    if (number != null && plan.format() > 1) {
      // A position can have changed it, even if no step does.
      constant.noteChange(false);
    }
    return constant;
  }

  /** What gives each of some card numbers for the subject, once all the scripts have been read. */
  public List<Formula> formulas(List<CardNumber> numbers) {
    return numbers.stream()
        .<Formula>map(
            number -> {
              Constant used = constantsUsed.get(number.id());
              return used == null
                  ? game -> number.printedOn(CardRefs.face(game, game.subject()))
                  : game -> used.of(game, game.subject());
            })
        .toList();
  }

  /** The indexes of those of them that have bonuses, once all the scripts have been linked. */
  public List<Integer> withBonuses(List<CardNumber> numbers) {
    return numbers.stream()
        .map(number -> constantsUsed.get(number.id()))
        .filter(used -> used != null && used.hasBonuses())
        .map(Constant::index)
        .toList();
  }

  /** Whether a card can be otherwise on a board than off it, or has a script that could tell. */
  public boolean cardsChange() {
    return cardsChange;
  }

  public void noteCardsChange() {
    cardsChange = true;
  }

  /** Whether any expression so far asks what has been played, so that games must remember it. */
  public boolean playsAreRead() {
    return playsAreRead;
  }

  void notePlaysAreRead() {
    playsAreRead = true;
  }

  /** Whether some trigger moves an {@link EventCard}. */
  public boolean eventCardsAreMoved() {
    return eventCardsAreMoved;
  }

  /** Notes that a trigger moves such a card, or that a target may leave before it is reached. */
  public void noteMovesMatter() {
    eventCardsAreMoved = true;
  }

  /** The indexes of the kinds that pass a test. */
  int[] kindsThat(Predicate<CardKind> test) {
    return IntStream.rangeClosed(1, kinds.size()).filter(index -> test.test(face(index))).toArray();
  }

  public Set<String> constants() {
    return constants;
  }
}

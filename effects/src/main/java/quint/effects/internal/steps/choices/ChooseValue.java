package quint.effects.internal.steps.choices;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.Attribute;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Chooses one of a list of plain values: a number, a suit, a player or a pile. */
public final class ChooseValue extends ChoiceStep {
  public static final StepKind NUMBER =
      new StepKind(
          "choose-number",
          "A player chooses a number, which later steps know as \"number\". At most 1,000 are offered.",
          List.of(
              Setting.required("to", Setting.Type.NUMBER, "The highest."),
              Setting.optional("from", Setting.Type.NUMBER, "The lowest. Left out, 1."),
              Setting.optional(
                      "where", Setting.Type.CONDITION, "Only a \"number\" for which this holds.")
                  .inFormat2(),
              ChoicePrompt.BY,
              WrittenStep.AS,
              ChoicePrompt.ASK),
          """
          - choose-number: {from: 1, to: 9}
          - set-value: {card: this, to: number}
          """,
          ChooseValue::compileNumber);

  public static final StepKind ATTRIBUTE =
      new StepKind(
              "choose-value",
              "A player chooses a value of an attribute. Later steps know a suit as \"chosen-suit\", and so on.",
              List.of(
                  Setting.required("of", Setting.Type.NAME, "The attribute."),
                  Setting.optional(
                      "from", Setting.Type.CARDS, "Only a value that one of these cards has."),
                  Setting.optional(
                      "where",
                      Setting.Type.CONDITION,
                      "Only a value for which this holds, such as chosen-suit != trump."),
                  ChoicePrompt.BY,
                  WrittenStep.AS,
                  ChoicePrompt.ASK),
              """
          - choose-value: suit
          - set: {trump: chosen-suit}
          """,
              ChooseValue::compileAttribute)
          .inFormat2();

  public static final StepKind PLAYER =
      new StepKind(
              "choose-player",
              "A player chooses a player, whom later steps know as \"chosen-player\".",
              List.of(
                  Setting.optional(
                      "from", Setting.Type.PLAYERS, "Among whom. Left out, the others."),
                  Setting.optional(
                      "where", Setting.Type.CONDITION, "Only a player for whom this holds."),
                  ChoicePrompt.BY,
                  WrittenStep.AS,
                  ChoicePrompt.ASK),
              """
          - choose-player: {from: others, where: exists(hand), as: victim}
          - move-card: {card: random of victim.hand, to: my.hand}
          """,
              ChooseValue::compilePlayer)
          .inFormat2();

  public static final StepKind PILE =
      new StepKind(
              "choose-pile",
              "A player chooses a pile, which later steps know as \"pile\".",
              List.of(
                  Setting.required(
                      "from", Setting.Type.COLLECTION, "The piles, such as columns + foundations."),
                  Setting.optional(
                      "where", Setting.Type.CONDITION, "Only a \"pile\" for which this holds."),
                  ChoicePrompt.BY,
                  WrittenStep.AS,
                  ChoicePrompt.ASK),
              """
          - choose-card: my.hand
          - choose-pile: {from: columns, where: count(pile) < 3}
          - move-card: {to: pile}
          """,
              ChooseValue::compilePile)
          .inFormat2();

  private static final int MOST_OFFERED = 1_000;

  /** What a value means to the chooser. */
  private interface Meaning {
    Answer of(StepContext game, int value);
  }

  private record Plan(
      Function<StepContext, int[]> offered,
      Meaning meaning,
      ChoicePrompt prompt,
      int local,
      int bit) {
    /** The same choice, among only the values for which a condition on the result holds. */
    Plan goingOnWith(Condition rest) {
      return rest.equals(Condition.ALWAYS)
          ? this
          : new Plan(
              game -> {
                game.setFound(bit, true);
                return passing(game, offered.apply(game), local, rest);
              },
              meaning,
              prompt,
              local,
              bit);
    }
  }

  private final Plan plan;
  private final Template question;
  private final Step next;

  private ChooseValue(Plan plan, Template question, Step next) {
    this.plan = plan;
    this.question = question;
    this.next = next;
  }

  private static CheckedStep compileNumber(WrittenStep step) {
    Term.Num from = step.number("from").orElse(Term.Num.of(1));
    Term.Num to = step.expressions().number(step.require("to"));
    int local = step.scope().newLocal();
    Optional<String> named = step.name().map(name -> English.named(name, "number"));
    Term.Num result = Term.Num.of(game -> game.local(local), named.orElse(Term.Num.CHOSEN));
    Function<StepContext, int[]> range =
        game -> {
          int lowest = from.formula().of(game);
          return IntStream.rangeClosed(
                  lowest, Math.min(to.formula().of(game), lowest + MOST_OFFERED - 1))
              .toArray();
        };
    return checked(
        step,
        filtered(step, range, result, "number", local),
        (game, number) -> new Answer.Amount(number),
        local,
        result,
        "number",
        "choose a number from " + from.text() + " to " + to.text(),
        named.map(name -> " (" + name + ")").orElse(""));
  }

  private static CheckedStep compileAttribute(WrittenStep step) {
    Map<String, Attribute> attributes = step.scope().symbols().plan().attributes();
    Attribute attribute =
        Objects.requireNonNull(
            attributes.get(step.require("of").oneOf("attribute", attributes.keySet())));
    Optional<Term.Many> holders = step.get("from").map(step.expressions()::many);
    int local = step.scope().newLocal();
    String name = "chosen-" + attribute.name();
    Term result =
        Term.Num.of(game -> game.local(local), "that " + English.spaced(attribute.name()))
            .of(attribute);
    Function<StepContext, int[]> values =
        game -> {
          Optional<List<Attribute.Value>> held =
              holders.map(
                  cards ->
                      Arrays.stream(cards.cards().toArray(game))
                          .boxed()
                          .flatMap(card -> attribute.of(CardRefs.face(game, card)).stream())
                          .toList());
          return attribute.values().stream()
              .filter(value -> held.isEmpty() || held.get().contains(value))
              .mapToInt(Attribute.Value::number)
              .toArray();
        };
    return checked(
        step,
        filtered(step, values, result, name, local),
        (game, number) -> new Answer.Option(attribute.numbered(number).orElseThrow().title()),
        local,
        result,
        name,
        "choose "
            + English.a(English.spaced(attribute.name()))
            + holders.map(cards -> " from " + cards.whole()).orElse(""),
        "");
  }

  private static CheckedStep compilePlayer(WrittenStep step) {
    step.scope().symbols().plan().noteNotBasic();
    PlayerRef all =
        step.expressions()
            .players(step.get("from").orElse(new Node.Scalar("others", false, step.spot())));
    PlayerRef among =
        step.get("where").map(filter -> step.expressions().filtered(all, filter)).orElse(all);
    int local = step.scope().newLocal();
    return checked(
        step,
        game -> PlayerRef.inOrder(game, among.bits(game)),
        (game, player) -> new Answer.Option(PlayerId.of(player).title()),
        local,
        PlayerRef.one(game -> game.local(local), "that player"),
        "chosen-player",
        "choose a player",
        "");
  }

  private static CheckedStep compilePile(WrittenStep step) {
    int local = step.scope().newLocal();
    step.scope().symbols().plan().noteNotBasic();
    PileChoices piles = PileChoices.read(step, "from", local);
    return checked(
        step,
        piles::list,
        (game, pile) -> new Answer.Slot(game.table().place(pile, game.table().size(pile))),
        local,
        piles.term(),
        PileChoices.NAME,
        "choose one of " + piles.text(),
        "");
  }

  /** Those of some values that pass the step's filter, which knows each by the result's name. */
  private static Function<StepContext, int[]> filtered(
      WrittenStep step, Function<StepContext, int[]> values, Term result, String name, int local) {
    Scope inner = step.scope().nested();
    inner.bind(name, new Scope.Binding(result, 0));
    return step.get("where")
        .map(new Expressions(inner)::truth)
        .<Function<StepContext, int[]>>map(
            test -> game -> passing(game, values.apply(game), local, test.condition()))
        .orElse(values);
  }

  private static int[] passing(StepContext game, int[] values, int local, Condition test) {
    return Arrays.stream(values)
        .filter(
            value -> {
              game.setLocal(local, value);
              return test.holds(game);
            })
        .toArray();
  }

  private static CheckedStep checked(
      WrittenStep step,
      Function<StepContext, int[]> offered,
      Meaning meaning,
      int local,
      Term result,
      String standingName,
      String order,
      String calledBy) {
    Plan plan =
        new Plan(
            offered, meaning, ChoicePrompt.of(step), local, step.scope().newChoice(step.spot()));
    step.bind(result, plan.bit(), standingName);
    step.scripts()
        .secretChoices()
        .ifPresent(
            secret ->
                secret.announce(
                    plan.bit(), game -> text(game, meaning.of(game, game.local(local)))));
    return CheckedStep.of(
            plan.prompt().clause(order + calledBy),
            (next, linker) ->
                linker.add(
                    new ChooseValue(
                        plan.goingOnWith(linker.following()), plan.prompt().question(order), next)))
        .opening(
            (rest, restReads) ->
                game -> {
                  game.setFound(plan.bit(), true);
                  return Arrays.stream(offered.apply(game))
                      .anyMatch(
                          value -> {
                            game.spendStep();
                            game.setLocal(local, value);
                            return rest.holds(game);
                          });
                });
  }

  private static String text(StepContext game, Answer answer) {
    if (answer instanceof Answer.Slot slot) {
      Pile pile = slot.place().pile();
      Catalog catalog = game.table().catalog();
      return (pile.holder() == null ? "" : pile.holder().title() + "'s ")
          + catalog.rule(PileId.part(catalog.idOf(pile))).title();
    }
    return answer instanceof Answer.Amount amount
        ? String.valueOf(amount.amount())
        : ((Answer.Option) answer).label();
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int[] offered = plan.offered().apply(game);
    int first = game.top();
    for (int value : offered) {
      game.push(value);
    }
    return game.ask(this, first, plan.prompt().chooser(game));
  }

  @Override
  public Step take(StepContext game, int value) {
    game.setLocal(plan.local(), value);
    game.setFound(plan.bit(), true);
    return next;
  }

  @Override
  public Step pass(StepContext game) {
    game.setFound(plan.bit(), false);
    return next;
  }

  @Override
  public Answer answer(StepContext game, int value) {
    return plan.meaning().of(game, value);
  }

  @Override
  public String question(StepContext game) {
    return question.text(game);
  }
}

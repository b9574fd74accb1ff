package quint.effects.internal.steps.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.ChoicePrompt;
import quint.effects.internal.steps.choices.ChooseOption;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Pronouns;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** The steps that run other steps again and again. */
public final class Loops {
  public static final StepKind REPEAT =
      new StepKind(
          "repeat",
          "Runs steps a number of times, or as often as I like.",
          List.of(
              Setting.required(
                      "times",
                      Setting.Type.NUMBER,
                      "How often, or \"any\" to ask before each time.")
                  .withWords(List.of("any")),
              WrittenStep.DO,
              ChoicePrompt.ASK),
          """
      - repeat: 2
        do:
          - choose-card: {from: any.board}
          - change-value: {by: 1}
      """,
          Loops::compileRepeat);

  public static final StepKind WHILE =
      new StepKind(
          "while",
          "Runs steps for as long as a condition holds.",
          List.of(
              Setting.required(
                  "condition", Setting.Type.CONDITION, "What is tested before each time."),
              WrittenStep.DO),
          """
      - while: exists(my.deck) and (top of my.deck).value < 5
        do:
          - discard: top of my.deck
      """,
          Loops::compileWhile);

  public static final StepKind FOR_EACH =
      new StepKind(
          "for-each",
          "Runs steps once for each of some cards, which is \"it\" inside them.",
          List.of(
              Setting.optional(
                  "card",
                  Setting.Type.CARDS,
                  "The cards, as they are when the loop starts. One that has left the collection by its turn is skipped. Left out, the latest chosen."),
              WrittenStep.WHERE,
              WrittenStep.AS,
              WrittenStep.DO),
          """
      - for-each: their.board
        do:
          - if: it.changed
            then: [discard]
      """,
          Loops::compileForEach);

  private Loops() {}

  /** Where a loop comes back to. It drops the lists that the last round made. */
  private static final class Head extends Step {
    private final int height;
    private final Condition again;
    private final Step next;
    private Step body = this;

    Head(int height, Condition again, Step next) {
      this.height = height;
      this.again = again;
      this.next = next;
    }

    @Override
    public Step run(StepContext game) {
      game.dropTo(game.local(height));
      return again.holds(game) ? body : next;
    }
  }

  private static Step loop(
      Consumer<StepContext> start,
      Condition again,
      CheckedStep.Link body,
      Scope scope,
      Step next,
      Linker linker) {
    int height = scope.newLocal();
    Head head = linker.add(new Head(height, again, next));
    head.body = body.before(head, linker);
    return linker.doing(
        game -> {
          start.accept(game);
          game.setLocal(height, game.top());
        },
        head);
  }

  private static CheckedStep compileRepeat(WrittenStep step) {
    Scope scope = step.scope();
    if (step.require("times").name().equals("any")) {
      Block body = step.scripts().block(step.require("do"), scope.nested());
      ChoicePrompt prompt = ChoicePrompt.of(step);
      return CheckedStep.compound(
          "any number of times, " + body.offer(),
          (next, linker) ->
              loop(
                  game -> {},
                  body.possible(),
                  (head, same) ->
                      ChooseOption.yesOrNo(
                          prompt, body.order() + "?", body.before(head, linker), next, linker),
                  scope,
                  next,
                  linker));
    }
    Term.Num times = step.expressions().number(step.require("times"));
    Block body = step.scripts().block(step.require("do"), scope.nested());
    int left = scope.newLocal();
    String often =
        times.counted() != null
            ? "for " + times.counted().each()
            : times.is(2) ? "twice" : times.quantity() + " times" + times.meaning();
    return CheckedStep.compound(
        (body.isCompound() && times.constant() != null ? "do this " + often + ": " : often + ", ")
            + body.clause(),
        (next, linker) ->
            loop(
                game -> game.setLocal(left, times.formula().of(game)),
                game -> {
                  game.setLocal(left, game.local(left) - 1);
                  return game.local(left) >= 0;
                },
                body,
                scope,
                next,
                linker));
  }

  private static CheckedStep compileWhile(WrittenStep step) {
    Term.Truth truth = step.expressions().truth(step.require("condition"));
    Block body = step.scripts().block(step.require("do"), step.scope().nested());
    return CheckedStep.compound(
        "while " + truth.words().sentence() + ", " + body.clause(),
        (next, linker) -> loop(game -> {}, truth.condition(), body, step.scope(), next, linker));
  }

  private static CheckedStep compileForEach(WrittenStep step) {
    Term.Many cards = step.cards();
    int card = step.scope().newLocal();
    Scope inner = step.scope().nested();
    Scope.Binding each = new Scope.Binding(StoredResults.one(card, 0, "it"), 0);
    inner.bind(Vocabulary.IT, each);
    // Inside another loop, "that card" could be either loop's.
    Optional<String> named =
        step.name()
            .filter(
                name ->
                    step.scope()
                        .peek(Vocabulary.IT)
                        .filter(
                            outer ->
                                outer.term() instanceof Term.One one && one.text().equals("it"))
                        .isPresent())
            .map(name -> English.named(name, "card"));
    step.name()
        .ifPresent(
            name ->
                inner.bind(
                    name,
                    new Scope.Binding(StoredResults.one(card, 0, named.orElse(Pronouns.THAT)), 0)));
    Block body = step.scripts().block(step.require("do"), inner);
    return CheckedStep.compound(
        "for "
            + cards.noun().each()
            + named.map(name -> " (" + name + ")").orElse("")
            + ", "
            + body.clause(),
        forEach(cards.cards(), card, body, step.scope()));
  }

  /** Runs a body for each card, which it finds in a local, unless that has left the collection. */
  public static CheckedStep.Link forEach(
      Selection cards, int card, CheckedStep.Link body, Scope scope) {
    int list = scope.newLocal();
    int done = scope.newLocal();
    int piles = scope.newLocal();
    Consumer<StepContext> start =
        game -> {
          cards.store(game, list);
          game.setLocal(done, 0);
          game.setLocal(piles, pilesOf(game, cards, game.local(list)));
        };
    Condition advance =
        game -> {
          while (game.local(done) < game.cell(game.local(list))) {
            game.setLocal(done, game.local(done) + 1);
            int at = game.local(list) + game.local(done);
            if (isIn(game, game.cardAt(at), game.local(piles))) {
              game.setLocal(card, game.cell(at));
              return true;
            }
          }
          return false;
        };
    return (next, linker) -> {
      linker.noteLoopOverCards();
      return loop(start, advance, body, scope, next, linker);
    };
  }

  /** A bit for each pile that the cards of a list may be in when their turn comes. */
  private static int pilesOf(StepContext game, Selection cards, int list) {
    int bits = game.program().revision().isCorrected() ? cards.piles(game) : -1;
    for (int at = list + 1; at < game.top(); at++) {
      bits |= 1 << CardRefs.pile(game, game.cardAt(at));
    }
    return bits;
  }

  /** A view's stand-in for a hidden card is nowhere, and is taken to have stayed. */
  private static boolean isIn(StepContext game, int card, int piles) {
    return (piles >> CardRefs.pile(game, card) & 1) != 0
        || CardRefs.kind(game, card) == Catalog.HIDDEN;
  }
}

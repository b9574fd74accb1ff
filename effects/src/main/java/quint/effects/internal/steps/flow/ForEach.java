package quint.effects.internal.steps.flow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.CardSets;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.PileChoices;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Pronouns;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/** The loop over cards, players, piles or sets. */
public final class ForEach {
  public static final StepKind KIND =
      new StepKind(
          "for-each",
          "Runs steps once for each of some cards, which is \"it\" inside them. In format 2 they can also be players or sets.",
          List.of(
              Setting.optional(
                  "card",
                  Setting.Type.CARDS,
                  "The cards, as they are when the loop starts. One that has left the collection by its turn is skipped. Left out, the latest chosen."),
              Setting.optional(
                      "pile",
                      Setting.Type.COLLECTION,
                      "Instead, some piles, each of which is then \"pile\".")
                  .inFormat2(),
              WrittenStep.WHERE,
              WrittenStep.AS,
              WrittenStep.DO),
          """
          - for-each: their.board
            do:
              - if: it.changed
                then: [discard]
          """,
          ForEach::compile);

  private ForEach() {}

  private static CheckedStep compile(WrittenStep step) {
    int local = step.scope().newLocal();
    if (step.get("pile").isPresent()) {
      PileChoices piles = PileChoices.read(step, "pile", local);
      return loop(step, "of " + piles.text(), piles.term(), PileChoices.NAME, local, piles::list);
    }
    Term things = step.subject();
    if (things instanceof PlayerRef all && step.scope().symbols().plan().format() > 1) {
      PlayerRef players =
          step.get("where").map(filter -> step.expressions().filtered(all, filter)).orElse(all);
      return loop(
          step,
          players.name().replaceFirst("^each ", ""),
          PlayerRef.one(game -> game.local(local), "that player"),
          Vocabulary.IT,
          local,
          game -> PlayerRef.inOrder(game, players.bits(game)));
    } else if (things instanceof Term.Sets all) {
      CardSets sets =
          step.get("where")
              .map(
                  filter ->
                      all.sets().where(step.expressions().aboutASet().truth(filter).condition()))
              .orElse(all.sets());
      return loop(
          step,
          "of the " + all.text(),
          StoredResults.many(local, 0, "them"),
          Vocabulary.IT,
          local,
          game ->
              sets.list(game).stream()
                  .mapToInt(
                      set -> {
                        StoredResults.startList(game, local);
                        Arrays.stream(set).forEach(card -> StoredResults.append(game, local, card));
                        return game.local(local);
                      })
                  .toArray());
    }
    return overCards(step, local);
  }

  private static CheckedStep loop(
      WrittenStep step,
      String what,
      Term each,
      String standingName,
      int local,
      Function<StepContext, int[]> items) {
    Scope inner = step.scope().nested();
    inner.bind(standingName, new Scope.Binding(each, 0));
    step.name().ifPresent(name -> inner.bind(name, new Scope.Binding(each, 0)));
    Block body = step.scripts().block(step.require("do"), inner);
    return CheckedStep.compound(
        "for each " + what + ", " + body.clause(),
        over(items, local, (game, item) -> true, body, step.scope()));
  }

  private static CheckedStep overCards(WrittenStep step, int card) {
    Term.Many cards = step.cards();
    Scope inner = step.scope().nested();
    inner.bind(
        Vocabulary.IT, new Scope.Binding(StoredResults.one(card, 0, "it", cards.natureOfOne()), 0));
    // Inside another loop, "that card" could be either loop's.
    boolean nested =
        step.scope()
            .peek(Vocabulary.IT)
            .filter(
                outer ->
                    outer.term() instanceof Term.One one
                        && List.of("it", Pronouns.IT).contains(one.text()))
            .isPresent();
    Optional<String> named =
        step.name().filter(name -> nested).map(name -> English.named(name, "card"));
    step.name()
        .ifPresent(
            name ->
                inner.bind(
                    name,
                    new Scope.Binding(
                        StoredResults.one(
                            card, 0, named.orElse(Pronouns.THAT), cards.natureOfOne()),
                        0)));
    Block body = step.scripts().block(step.require("do"), inner);
    return CheckedStep.compound(
        "for "
            + cards.noun().each()
            + named.map(name -> " (" + name + ")").orElse("")
            + ", "
            + body.clause(),
        cards(cards.cards(), card, body, step.scope()));
  }

  /** Runs a body for each card, which it finds in a local, unless that has left the collection. */
  public static CheckedStep.Link cards(
      Selection cards, int card, CheckedStep.Link body, Scope scope) {
    int piles = scope.newLocal();
    Function<StepContext, int[]> start =
        game -> {
          int[] all = cards.toArray(game);
          BitSet allowed = new BitSet();
          cards.addPiles(game, allowed);
          Arrays.stream(all).forEach(each -> allowed.set(CardRefs.pile(game, each)));
          boolean anywhere =
              allowed.cardinality() > PileId.OUTSIDE || !game.program().revision().isCorrected();
          game.setLocal(piles, game.top());
          game.push(anywhere ? -1 : allowed.cardinality());
          allowed.stream().limit(anywhere ? 0 : PileId.OUTSIDE + 1).forEach(game::push);
          return Arrays.stream(all).map(StepContext::cellOf).toArray();
        };
    CheckedStep.Link loop =
        over(
            start,
            card,
            (game, cell) -> isIn(game, StepContext.cardOf(cell), game.local(piles)),
            body,
            scope);
    return (next, linker) -> {
      linker.noteLoopOverCards();
      return loop.before(next, linker);
    };
  }

  /** A view's stand-in for a hidden card is nowhere, and is taken to have stayed. */
  private static boolean isIn(StepContext game, int card, int piles) {
    for (int at = piles + 1; at <= piles + game.cell(piles); at++) {
      if (game.cell(at) == CardRefs.pile(game, card)) {
        return true;
      }
    }
    return game.cell(piles) < 0 || CardRefs.kind(game, card) == Catalog.HIDDEN;
  }

  /** Decides, as its turn comes, whether an item of a loop is still to be done. */
  interface StillWanted {
    boolean test(StepContext game, int item);
  }

  /**
   * Runs a body for each of some cells, which are settled as it starts. It finds each in a local.
   */
  static CheckedStep.Link over(
      Function<StepContext, int[]> items,
      int local,
      StillWanted wanted,
      CheckedStep.Link body,
      Scope scope) {
    int at = scope.newLocal();
    int end = scope.newLocal();
    Consumer<StepContext> start =
        game -> {
          int[] all = items.apply(game);
          game.setLocal(at, game.top());
          for (int item : all) {
            game.push(item);
          }
          game.setLocal(end, game.top());
        };
    Condition advance =
        game -> {
          while (game.local(at) < game.local(end)) {
            int item = game.cell(game.local(at));
            game.setLocal(at, game.local(at) + 1);
            if (wanted.test(game, item)) {
              game.setLocal(local, item);
              return true;
            }
          }
          return false;
        };
    return (next, linker) -> Loops.loop(start, advance, body, scope, next, linker);
  }
}

package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.ChoicePrompt;
import quint.effects.internal.steps.choices.ChooseSlot;
import quint.effects.internal.words.English;
import quint.engine.Event;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** The steps that bring new cards into the game. Both players see what is created. */
public final class Creation {
  private static final Setting COUNT =
      Setting.optional("count", Setting.Type.NUMBER, "How many. Left out, one.");

  public static final StepKind CREATE =
      new StepKind(
          "create",
          "Brings new cards into the game, whatever the supply has.",
          List.of(
              Setting.required(
                  "card", Setting.Type.CARD, "A card's id, or a card whose kind to create."),
              Destination.TO,
              Destination.AT,
              COUNT,
              WrittenStep.AS),
          """
      - create: {card: pilgrim, to: their.deck, at: random, count: 2}
      """,
          step -> compile(step, step.expressions().kind(step.require("card")), false));

  public static final StepKind COPY =
      new StepKind(
          "copy",
          "Creates a copy of a card, with its changed value and numbers where the collection allows one.",
          List.of(
              Setting.optional(
                  "card", Setting.Type.CARD, "Which card. Left out, the latest chosen."),
              Destination.TO,
              Destination.AT,
              COUNT,
              WrittenStep.AS),
          """
      - choose-card: {from: their.board}
      - copy: {to: my.hand}
      """,
          step -> compile(step, step.card(), true));

  public static final StepKind TRANSFORM =
      new StepKind(
          "transform",
          "Replaces cards by new ones of another kind, in the same places.",
          List.of(
              Setting.required(
                  "into", Setting.Type.CARD, "A card's id, or a card whose kind they become."),
              WrittenStep.CARD,
              WrittenStep.WHERE),
          """
      - choose-card: {from: any.board}
      - transform: {into: novice}
      """,
          Creation::compileTransform);

  private Creation() {}

  private static CheckedStep compile(WrittenStep step, Term.One model, boolean keepsValue) {
    Destination to = Destination.of(step, null, "last");
    Term.Num count = step.number("count").orElse(Term.Num.of(1));
    Scope scope = step.scope();
    int original = scope.newLocal();
    int made = scope.newLocal();
    Term.Many created = StoredResults.many(made, scope.needs(), "the new cards");
    step.bind(
        count.is(1)
            ? new Term.One(created.cards()::first, "the new card", Term.Nature.CARD)
            : created,
        0,
        null);
    if (to.chosen() && !count.is(1)) {
      throw step.spot().error("with \"at: chosen\", create one card at a time, inside \"repeat\"");
    }
    String what =
        model.nature() == Term.Nature.KIND
            ? (count.is(1)
                ? English.a(model.text())
                : count.quantity() + " " + English.plural(model.text()))
            : (count.is(1) ? "a copy" : count.quantity() + " copies") + " of " + model.text();
    ChooseSlot.Plan room =
        new ChooseSlot.Plan(to.area(), game -> ReadOnlyTable.NONE, ChoicePrompt.USUAL, original, 0);
    OneCard kind = game -> CardRefs.ofKind(CardRefs.kind(game, game.localCard(original)));
    return CheckedStep.of(
            "put "
                + what.replaceFirst("^an? (?!copy)", "a new ")
                + " "
                + to.text()
                + count.meaning(),
            (next, linker) ->
                linker.doing(
                    game -> {
                      game.setLocalCard(original, model.card().card(game));
                      StoredResults.startList(game, made);
                    },
                    to.linkOne(
                        kind,
                        scope,
                        (one, settled, after) ->
                            linker.doing(
                                game ->
                                    create(
                                        game,
                                        game.localCard(original),
                                        count.formula().of(game),
                                        settled,
                                        keepsValue,
                                        made),
                                after),
                        next,
                        next,
                        linker)))
        .opening((rest, restReads) -> to.chosen() ? game -> room.gaps(game) > 0 : Condition.ALWAYS);
  }

  private static void create(
      StepContext game, int original, int count, Destination to, boolean keepsValue, int made) {
    for (int placed = 0; placed < count; placed++) {
      int pile = to.area().pileFor(game, original);
      int card =
          CardOperations.create(
              game,
              CardRefs.kind(game, original),
              pile,
              to.index(game, placed),
              Event.Reason.CREATE);
      if (card == ReadOnlyTable.NONE) {
        return;
      } else if (keepsValue && original >= 0) {
        CardOperations.setValueQuietly(game, card, game.table().value(original));
        CardOperations.copyNumbers(game, original, card);
      }
      StoredResults.append(game, made, card);
    }
  }

  private static CheckedStep compileTransform(WrittenStep step) {
    Term.Many cards = step.cards();
    Term.One into = step.expressions().kind(step.require("into"));
    CardAction act =
        new CardAction() {
          @Override
          public void perform(StepContext game, int first, int end) {
            for (int at = first; at < end; at++) {
              transform(game, game.cardAt(at), into.card().card(game));
            }
          }

          @Override
          public int target(StepContext game, int card) {
            return PileId.OUTSIDE;
          }

          @Override
          public int detail(StepContext game, int card) {
            return Event.Reason.TRANSFORM.ordinal();
          }
        };
    String what = cards.noun().eachOrByName();
    return CheckedStep.of(
        "turn "
            + what
            + " into "
            + (into.nature() == Term.Nature.KIND
                ? English.a(into.text())
                : "a copy of " + into.text()),
        (next, linker) -> act.link(cards.cards().movable(), step.scope(), next, linker));
  }

  private static void transform(StepContext game, int card, int model) {
    if (CardRefs.isInGame(game, card)
        && model != ReadOnlyTable.NONE
        && CardRefs.face(game, card).isMarker() == CardRefs.face(game, model).isMarker()) {
      int pile = game.table().pile(card);
      int index = game.table().index(card);
      CardOperations.remove(game, card, Event.Reason.TRANSFORM);
      CardOperations.create(game, CardRefs.kind(game, model), pile, index, Event.Reason.TRANSFORM);
    }
  }
}

package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** Two cards take each other's places, in two moves. */
public record Swap(OneCard one, OneCard other) implements CardAction {
  public static final StepKind KIND =
      new StepKind(
          "swap",
          "Two cards take each other's places, in one collection or two. Cancelling either move cancels both.",
          List.of(
              Setting.required("cards", Setting.Type.PAIR, "The two cards, in square brackets.")),
          """
      - choose-card: {from: their.board}
      - swap: [this, it]
      """,
          Swap::compile);

  private static CheckedStep compile(WrittenStep step) {
    List<Node> pair = step.require("cards").items();
    if (pair.size() != 2) {
      throw step.require("cards")
          .error("a swap needs two cards in square brackets, as in [this, it]");
    }
    Term.One a = step.expressions().one(pair.get(0));
    Term.One b = step.expressions().one(pair.get(1));
    int first = step.scope().newLocal();
    int second = step.scope().newLocal();
    Swap swap = new Swap(game -> game.localCard(first), game -> game.localCard(second));
    OneCard movedA = a.card().movable();
    OneCard movedB = b.card().movable();
    Selection both =
        game -> {
          game.setLocalCard(first, movedA.card(game));
          game.setLocalCard(second, movedB.card(game));
          if (swap.isPossible(game)) {
            game.push(game.local(first));
            game.push(game.local(second));
          }
        };
    return CheckedStep.of(
        "swap " + a.text() + " with " + b.text(),
        (next, linker) -> swap.link(both, step.scope(), next, linker));
  }

  private boolean isPossible(StepContext game) {
    return one.card(game) != other.card(game)
        && canMove(game, one.card(game))
        && canMove(game, other.card(game));
  }

  private static boolean canMove(StepContext game, int card) {
    return CardRefs.isInGame(game, card) && PileId.part(game.table().pile(card)) != PileId.MARKERS;
  }

  @Override
  public void perform(StepContext game, int first, int end) {
    if (end - first < 2 || !isPossible(game)) {
      return;
    }
    ReadOnlyTable table = game.table();
    int a = game.cardAt(first);
    int b = game.cardAt(first + 1);
    int pile = table.pile(a);
    int index = table.index(a);
    CardOperations.move(game, a, table.pile(b), table.index(b), Event.Reason.SWAP);
    CardOperations.move(game, b, pile, index, Event.Reason.SWAP);
  }

  @Override
  public int target(StepContext game, int card) {
    return game.table().pile(card == one.card(game) ? other.card(game) : one.card(game));
  }

  @Override
  public int detail(StepContext game, int card) {
    return Event.Reason.SWAP.ordinal();
  }
}

package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.internal.Frames;
import quint.engine.internal.Moment;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;

/** Two cards take each other's places, in two moves. */
public final class Swap extends Act {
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

  private final OneCard one;
  private final OneCard other;

  private Swap(OneCard one, OneCard other, Scope scope) {
    super(Moment.BEFORE_MOVE, scope);
    this.one = one;
    this.other = other;
  }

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
    Swap swap =
        new Swap(
            run -> Frames.cardOf(run.local(first)),
            run -> Frames.cardOf(run.local(second)),
            step.scope());
    OneCard movedA = a.card().movable();
    OneCard movedB = b.card().movable();
    Selection both =
        run -> {
          run.setLocal(first, Frames.cellOf(movedA.card(run)));
          run.setLocal(second, Frames.cellOf(movedB.card(run)));
          if (swap.isPossible(run)) {
            run.push(run.local(first));
            run.push(run.local(second));
          }
        };
    return CheckedStep.of(
        "swap " + a.text() + " with " + b.text(), (next, linker) -> swap.link(both, next, linker));
  }

  private boolean isPossible(Run run) {
    return one.card(run) != other.card(run)
        && canMove(run, one.card(run))
        && canMove(run, other.card(run));
  }

  private static boolean canMove(Run run, int card) {
    return CardRefs.isInGame(run, card)
        && Segment.part(run.piles().segment(card)) != Segment.MARKERS;
  }

  @Override
  void perform(Run run, int first, int end) {
    if (end - first < 2 || !isPossible(run)) {
      return;
    }
    Piles piles = run.piles();
    int a = run.cardAt(first);
    int b = run.cardAt(first + 1);
    int segment = piles.segment(a);
    int index = piles.index(a);
    Deeds.move(run, a, piles.segment(b), piles.index(b), Event.Reason.SWAP);
    Deeds.move(run, b, segment, index, Event.Reason.SWAP);
  }

  @Override
  int target(Run run, int card) {
    return run.piles().segment(card == one.card(run) ? other.card(run) : one.card(run));
  }

  @Override
  int detail(Run run, int card) {
    return Event.Reason.SWAP.ordinal();
  }
}

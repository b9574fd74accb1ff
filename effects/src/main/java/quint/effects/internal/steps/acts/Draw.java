package quint.effects.internal.steps.acts;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.Results;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.internal.Cells;
import quint.engine.internal.Formula;
import quint.engine.internal.Frames;
import quint.engine.internal.Moment;
import quint.engine.internal.Piles;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;
import quint.engine.internal.Step;

/** Draws cards one at a time, so that triggers hear of each before the next. */
public final class Draw extends Step {
  public static final StepKind KIND =
      new StepKind(
          "draw",
          "Draws from the top of my deck into my hand. An empty deck is first made anew from the shuffled discard pile.",
          List.of(
              Setting.optional("count", Setting.Type.NUMBER, "How many. Left out, one."),
              Setting.optional(
                  "up-to", Setting.Type.NUMBER, "Instead, as many as bring the hand to this size."),
              Setting.optional("reshuffle", Setting.Type.TRUTH, "Say no to stop at an empty deck."),
              WrittenStep.AS),
          """
      - draw: 2
      - opponent:
          - draw: {up-to: 3}
      """,
          Draw::compile);

  private static final Area HAND = new Area(Term.Side.MINE, Segment.HAND);

  private final int left;

  /** The locals for the list of drawn cards, and for the one just drawn. */
  private final int drawn;

  private final int latest;
  private final boolean reshuffles;
  private final Step next;

  /** Null when no trigger or name needs each card to be a step of its own. */
  private @Nullable Step drawOne;

  private Draw(Scope scope, int drawn, boolean reshuffles, Step next) {
    this.left = scope.newLocal();
    this.drawn = drawn;
    this.latest = scope.newLocal();
    this.reshuffles = reshuffles;
    this.next = next;
  }

  private static CheckedStep compile(WrittenStep step) {
    Optional<Term.Num> size = step.number("up-to");
    if (size.isPresent() && step.get("count").isPresent()) {
      throw step.spot().error("give either \"count\" or \"up-to\"");
    }
    Term.Num count = size.or(() -> step.number("count")).orElse(Term.Num.of(1));
    Formula wanted = count.formula();
    boolean fills = size.isPresent();
    boolean reshuffles = step.get("reshuffle").map(Node::truth).orElse(true);
    Scope scope = step.scope();
    int drawn = scope.newLocal();
    boolean named = step.name().isPresent();
    if (named) {
      Term.Many all = Results.many(drawn, scope.needs(), "the drawn cards");
      step.bind(
          count.is(1) && !fills
              ? new Term.One(all.cards()::first, "the drawn card", Term.Nature.CARD)
              : all,
          0,
          null);
    }
    return CheckedStep.of(
        clause(count, fills),
        (next, linker) -> {
          Draw loop = linker.add(new Draw(scope, drawn, reshuffles, next));
          if (named || linker.awaits(Moment.BEFORE_MOVE) || linker.awaits(Moment.MOVED)) {
            OneCard top = run -> run.piles().card(Segment.of(run.me(), Segment.DECK), 0);
            loop.drawOne =
                new Moving(Destination.endOf(HAND), Event.Reason.DRAW, scope, loop.latest)
                    .after(loop::recallDrawn)
                    .link(top, loop, linker);
          }
          return linker.add(
              new Step() {
                @Override
                public Step run(Run run) {
                  run.setLocal(loop.left, wanted.of(run) - (fills ? HAND.count(run) : 0));
                  if (loop.drawOne != null) {
                    Results.startList(run, drawn);
                    run.setLocal(loop.latest, Frames.cellOf(Cells.NONE));
                  }
                  return loop.run(run);
                }
              });
        });
  }

  private void collectLatest(Run run) {
    int card = Frames.cardOf(run.local(latest));
    run.dropTo(run.local(drawn) + 1 + run.cell(run.local(drawn)));
    if (card != Cells.NONE) {
      Results.append(run, drawn, card);
      run.setLocal(latest, Frames.cellOf(Cells.NONE));
    }
  }

  private void recallDrawn(Run run) {
    int list = run.local(drawn);
    for (int at = list + 1; at <= list + run.cell(list); at++) {
      run.happenings().movedEarlier(run.cardAt(at), Segment.of(run.me(), Segment.DECK));
    }
  }

  private static String clause(Term.Num count, boolean fills) {
    String cards = count.is(1) ? "a card" : count.quantity() + " cards";
    if (fills) {
      return "draw until " + English.MY + " hand has " + cards + count.meaning();
    }
    return count.counted() != null
        ? "draw a card for " + count.counted().each()
        : "draw " + cards + count.meaning();
  }

  @Override
  public Step run(Run run) {
    if (drawOne != null) {
      collectLatest(run);
    }
    Piles piles = run.piles();
    int deck = Segment.of(run.me(), Segment.DECK);
    int hand = Segment.of(run.me(), Segment.HAND);
    for (int wanted = run.local(left);
        wanted > 0 && piles.size(hand) < piles.catalog().limit(hand);
        wanted--) {
      if (piles.size(deck) == 0 && reshuffles) {
        Shuffle.restock(run, Segment.of(run.me(), Segment.DISCARD), deck);
      }
      if (piles.size(deck) == 0) {
        break;
      } else if (drawOne != null) {
        run.setLocal(left, wanted - 1);
        return drawOne;
      }
      Deeds.pass(run, deck, 0, hand, piles.size(hand), Event.Reason.DRAW);
    }
    return next;
  }
}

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
import quint.effects.internal.script.Linker;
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
  private final boolean reshuffles;
  private final Step next;

  /** Null when no trigger or name needs each card to be a step of its own. */
  private @Nullable Step drawOne;

  private Draw(int left, boolean reshuffles, Step next) {
    this.left = left;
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
    int left = scope.newLocal();
    int drawn = step.name().isPresent() ? scope.newLocal() : -1;
    if (drawn >= 0) {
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
          Draw loop = linker.add(new Draw(left, reshuffles, next));
          if (drawn >= 0 || linker.awaits(Moment.BEFORE_MOVE) || linker.awaits(Moment.MOVED)) {
            loop.drawOne = drawOne(scope, drawn, loop, linker);
          }
          return linker.add(
              new Step() {
                @Override
                public Step run(Run run) {
                  run.setLocal(left, wanted.of(run) - (fills ? HAND.count(run) : 0));
                  if (drawn >= 0) {
                    Results.startList(run, drawn);
                  }
                  return loop.run(run);
                }
              });
        });
  }

  private static Step drawOne(Scope scope, int drawn, Step then, Linker linker) {
    OneCard top = run -> run.piles().card(Segment.of(run.me(), Segment.DECK), 0);
    if (drawn < 0) {
      return new Moving(Destination.endOf(HAND), Event.Reason.DRAW, scope).link(top, then, linker);
    }
    int card = scope.newLocal();
    Step collect =
        linker.doing(
            run -> {
              int latest = Frames.cardOf(run.local(card));
              int list = run.local(drawn);
              run.dropTo(list + 1 + run.cell(list));
              if (latest != Cells.NONE) {
                Results.append(run, drawn, latest);
              }
            },
            then);
    Act act = new Moving(Destination.endOf(HAND), Event.Reason.DRAW, scope, card);
    return linker.doing(
        run -> run.setLocal(card, Frames.cellOf(Cells.NONE)), act.link(top, collect, linker));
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

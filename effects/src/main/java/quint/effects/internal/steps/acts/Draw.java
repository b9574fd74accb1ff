package quint.effects.internal.steps.acts;

import java.util.List;
import java.util.Optional;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.Event;
import quint.engine.Zone;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/**
 * Draws cards one at a time, so that triggers hear of each before the next.
 *
 * @param left the local for how many are still to be drawn
 * @param drawn the local for the list of drawn cards
 * @param latest the local for the one just drawn
 */
public record Draw(PileRef source, boolean reshuffles, int left, int drawn, int latest) {
  public static final StepKind KIND =
      new StepKind(
          "draw",
          "Draws from the top of my deck into my hand. An empty deck is first made anew from the shuffled discard pile. If the deck is shared, both are the table's.",
          List.of(
              Setting.optional("count", Setting.Type.NUMBER, "How many. Left out, one."),
              Setting.optional(
                  "up-to", Setting.Type.NUMBER, "Instead, as many as bring the hand to this size."),
              Setting.optional("reshuffle", Setting.Type.TRUTH, "Say no to stop at an empty deck."),
              Setting.optional(
                      "from", Setting.Type.COLLECTION, "Another pile to draw from the top of.")
                  .inFormat2(),
              WrittenStep.AS),
          """
      - draw: 2
      - opponent:
          - draw: {up-to: 3}
      """,
          Draw::compile);

  /** The pile that a step draws or deals from. */
  static PileRef source(WrittenStep step) {
    TablePlan plan = step.scope().symbols().plan();
    return step.get("from")
        .map(step.expressions()::destination)
        .orElseGet(() -> plan.pile(plan.dealingSide(PlayerRef.ME), Zone.DECK));
  }

  private static CheckedStep compile(WrittenStep step) {
    PileRef source = source(step);
    PileRef hand = step.scope().symbols().plan().pile(PlayerRef.ME, Zone.HAND);
    Optional<Term.Num> size = step.number("up-to");
    if (size.isPresent() && step.get("count").isPresent()) {
      throw step.spot().error("give either \"count\" or \"up-to\"");
    }
    Term.Num count = size.or(() -> step.number("count")).orElse(Term.Num.of(1));
    Formula wanted = count.formula();
    boolean fills = size.isPresent();
    boolean reshuffles =
        step.get("reshuffle").map(Node::truth).orElse(true) && source.part() == PileId.DECK;
    Scope scope = step.scope();
    int drawn = scope.newLocal();
    boolean named = step.name().isPresent();
    if (named) {
      Term.Many all = StoredResults.many(drawn, scope.needs(), "the drawn cards");
      step.bind(
          count.is(1) && !fills
              ? new Term.One(all.cards()::first, "the drawn card", Term.Nature.CARD)
              : all,
          0,
          null);
    }
    return CheckedStep.of(
        clause(count, fills, step.get("from").isPresent() ? " from " + source.text() : ""),
        (next, linker) -> {
          Draw draw = new Draw(source, reshuffles, scope.newLocal(), drawn, scope.newLocal());
          Formula missing = fills ? game -> wanted.of(game) - hand.count(game) : wanted;
          return named || linker.awaits(TriggerTime.BEFORE_MOVE) || linker.awaits(TriggerTime.MOVED)
              ? draw.oneByOne(missing, hand, scope, next, linker)
              : linker.doing(game -> draw.atOnce(game, missing.of(game)), next);
        });
  }

  /** For when a trigger or a name needs each card to be a step of its own. */
  private Step oneByOne(Formula count, PileRef hand, Scope scope, Step next, Linker linker) {
    Step[] one = new Step[1];
    Step loop =
        linker.deciding(
            game -> {
              collectLatest(game);
              game.setLocal(left, game.local(left) - 1);
              return game.local(left) >= 0 && canDraw(game) ? one[0] : next;
            });
    OneCard top = game -> CardOperations.top(game, source.pile(game));
    one[0] =
        new MoveAction(Destination.endOf(hand), Event.Reason.DRAW, latest)
            .linkAfter(this::recallDrawn, top, scope, loop, linker);
    return linker.doing(
        game -> {
          game.setLocal(left, count.of(game));
          StoredResults.startList(game, drawn);
          game.setLocalCard(latest, ReadOnlyTable.NONE);
        },
        loop);
  }

  private void collectLatest(StepContext game) {
    int card = game.localCard(latest);
    game.dropTo(game.local(drawn) + 1 + game.cell(game.local(drawn)));
    if (card != ReadOnlyTable.NONE) {
      StoredResults.append(game, drawn, card);
      game.setLocalCard(latest, ReadOnlyTable.NONE);
    }
  }

  private void recallDrawn(StepContext game) {
    int list = game.local(drawn);
    for (int at = list + 1; at <= list + game.cell(list); at++) {
      game.movedEarlier(game.cardAt(at), source.pile(game));
    }
  }

  private static String clause(Term.Num count, boolean fills, String from) {
    String cards = count.is(1) ? "a card" : count.quantity() + " cards";
    if (fills) {
      return "draw" + from + " until " + English.MY + " hand has " + cards + count.meaning();
    }
    return count.counted() != null
        ? "draw a card" + from + " for " + count.counted().each()
        : "draw " + cards + from + count.meaning();
  }

  private void atOnce(StepContext game, int count) {
    int hand = PileId.of(game.me(), PileId.HAND);
    for (int wanted = count; wanted > 0 && canDraw(game); wanted--) {
      int deck = source.pile(game);
      CardOperations.pass(
          game,
          deck,
          CardOperations.topIndex(game, deck),
          hand,
          game.table().size(hand),
          Event.Reason.DRAW);
    }
  }

  /** Whether the hand has room and there is a card, once an empty deck has been made anew. */
  private boolean canDraw(StepContext game) {
    ReadOnlyTable table = game.table();
    int deck = source.pile(game);
    int hand = PileId.of(game.me(), PileId.HAND);
    if (table.size(hand) >= table.catalog().limit(hand)) {
      return false;
    } else if (table.size(deck) == 0 && reshuffles) {
      Shuffle.restock(game, PileId.of(PileId.holder(deck), PileId.DISCARD), deck);
    }
    return table.size(deck) > 0;
  }
}

package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.English;
import quint.engine.Event;
import quint.engine.Zone;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** Deals cards round some piles, and turns cards over. */
public final class Deal {
  public static final StepKind KIND =
      new StepKind(
              "deal",
              "Deals cards one at a time round some piles, starting with mine, until each has so many more or the cards run out.",
              List.of(
                  Setting.optional(
                          "count",
                          Setting.Type.NUMBER,
                          "How many to each, or \"all\". Left out, one.")
                      .withWords(List.of("all")),
                  Setting.optional(
                      "to",
                      Setting.Type.COLLECTION,
                      "The piles. Left out, the hands of the players who are still in."),
                  Setting.optional(
                      "from",
                      Setting.Type.COLLECTION,
                      "The pile whose top cards are dealt. Left out, the deck."),
                  Destination.FACE_DOWN),
              """
          - deal: 2
          - deal: {count: 1, to: columns, face-down: yes}
          """,
              Deal::compile)
          .inFormat2();

  public static final StepKind TURN_UP =
      new StepKind(
              "turn-up",
              "Turns face-down cards face up, where they lie.",
              List.of(WrittenStep.CARD, WrittenStep.WHERE),
              """
          - turn-up: columns where last
          """,
              step -> compileTurn(step, false))
          .inFormat2();

  public static final StepKind TURN_DOWN =
      new StepKind(
              "turn-down",
              "Turns cards face down, where they lie. Whoever saw them still knows them.",
              List.of(WrittenStep.CARD, WrittenStep.WHERE),
              """
          - turn-down: trick
          """,
              step -> compileTurn(step, true))
          .inFormat2();

  private Deal() {}

  private static CheckedStep compile(WrittenStep step) {
    SymbolTable symbols = step.scope().symbols();
    boolean all = step.get("count").filter(node -> node.name().equals("all")).isPresent();
    Term.Num count =
        all ? Term.Num.of(ReadOnlyTable.MAX_CARDS) : step.number("count").orElse(Term.Num.of(1));
    PileRef to =
        step.get("to")
            .map(step.expressions()::area)
            .orElseGet(() -> symbols.plan().pile(symbols.players(), Zone.HAND));
    PileRef from = Draw.source(step);
    boolean faceDown = Destination.isFaceDown(step);
    String cards = all ? "all the cards" : count.is(1) ? "a card" : count.quantity() + " cards";
    return CheckedStep.of(
        English.words(
                "deal",
                cards,
                faceDown ? "face down" : "",
                step.get("from").isPresent() ? "from " + from.text() : "",
                "to",
                step.get("to").isEmpty()
                    ? "each player"
                    : to.parts() > 1 ? "each of " + to.text() : to.text())
            + count.meaning(),
        (next, linker) ->
            linker.doing(
                game ->
                    deal(game, count.formula().of(game), from.pile(game), to.piles(game), faceDown),
                next));
  }

  private static void deal(StepContext game, int count, int from, int[] piles, boolean faceDown) {
    boolean dealt = true;
    for (int round = 0; round < count && dealt; round++) {
      dealt = false;
      for (int pile : piles) {
        int index = game.table().catalog().isLike(pile, Zone.DECK) ? 0 : CardOperations.END;
        dealt |=
            pile != from
                && CardOperations.move(
                        game,
                        CardOperations.top(game, from),
                        pile,
                        index,
                        Event.Reason.DRAW,
                        faceDown)
                    != ReadOnlyTable.NONE;
      }
    }
  }

  private static CheckedStep compileTurn(WrittenStep step, boolean down) {
    step.scope().symbols().plan().noteNotBasic();
    Term.Many cards = step.cards();
    Selection turned = cards.cards().movable();
    return CheckedStep.of(
        "turn " + cards.noun().all() + (down ? " face down" : " face up"),
        (next, linker) ->
            linker.doing(
                game -> {
                  for (int card : turned.toArray(game)) {
                    if (CardRefs.isInGame(game, card)
                        && game.table().isFaceDown(card) != down
                        && !CardRefs.face(game, card).isMarker()) {
                      CardOperations.move(
                          game,
                          card,
                          game.table().pile(card),
                          game.table().index(card),
                          Event.Reason.MOVE,
                          down);
                    }
                  }
                },
                next));
  }
}

package quint.effects.internal.steps.acts;

import java.util.BitSet;
import java.util.List;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.engine.Event;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** Shuffles by moving each card to a random place among those before it. Nothing triggers on it. */
public final class Shuffle {
  public static final StepKind KIND =
      new StepKind(
          "shuffle",
          "Shuffles a collection, or shuffles cards into one. Nobody then knows where its hidden cards are.",
          List.of(
              Setting.optional(
                  "card",
                  Setting.Type.CARDS,
                  "The collection; or with \"into\", the cards to shuffle in. Left out, the latest chosen."),
              Setting.optional("into", Setting.Type.COLLECTION, "The collection that takes them.")),
          """
      - shuffle: {card: my.hand, into: my.deck}
      - draw: 3
      """,
          Shuffle::compile);

  private Shuffle() {}

  private static CheckedStep compile(WrittenStep step) {
    if (step.get("into").isEmpty()) {
      PileRef area =
          step.scope().symbols().plan().format() < 2
              ? step.expressions().destination(step.require("card"))
              : step.expressions().area(step.require("card"));
      return CheckedStep.of(
          "shuffle " + area.text(),
          (next, linker) ->
              linker.doing(
                  game -> {
                    for (int pile : area.piles(game)) {
                      inPlace(game, pile);
                    }
                    note(game, area);
                  },
                  next));
    }
    Term.Many cards = step.cards();
    Selection moved = cards.cards().movable();
    PileRef area = step.expressions().forEachCard().destination(step.require("into"));

    return CheckedStep.of(
        "shuffle " + cards.whole() + " into " + area.text(),
        (next, linker) ->
            linker.doing(
                game -> {
                  into(game, moved, area, linker);
                  note(game, area);
                },
                next));
  }

  private static void note(StepContext game, PileRef shuffled) {
    if (shuffled.side().form() == PlayerRef.Form.TABLE) {
      game.noteSharedShuffle();
    }
  }

  /** Makes an empty deck anew from a discard pile. */
  static void restock(StepContext game, int discard, int deck) {
    if (atOnce(game, discard, deck)) {
      return;
    }
    int count = Math.min(game.table().size(discard), game.table().catalog().limit(deck));
    for (int placed = 0; placed < count; placed++) {
      CardOperations.pass(game, discard, 0, deck, game.roll(placed + 1), Event.Reason.SHUFFLE);
    }
  }

  /**
   * With "owner", the cards may go to several players, and each collection that gets one is
   * shuffled.
   */
  private static void into(StepContext game, Selection cards, PileRef area, Linker linker) {
    int first = game.top();
    cards.push(game);
    if (linker.uses(Linker.Feature.LAST_KNOWN)) {
      CardOperations.noteDepartures(game, first);
    }
    if (!area.side().varies() && atOnceWith(game, first, area.pile(game))) {
      game.dropTo(first);
      return;
    }
    BitSet shuffled = new BitSet();
    if (!area.side().varies()) {
      inPlace(game, area.pile(game));
      shuffled.set(area.pile(game));
    }
    for (int at = first; at < game.top(); at++) {
      int card = game.cardAt(at);
      int pile = area.pileFor(game, card);
      if (!shuffled.get(pile)) {
        inPlace(game, pile);
        shuffled.set(pile);
      }
      if (CardRefs.isKind(card)) {
        card = CardOperations.move(game, card, pile, CardOperations.END, Event.Reason.CREATE);
        if (card != ReadOnlyTable.NONE) {
          CardOperations.move(
              game, card, pile, game.roll(game.table().size(pile)), Event.Reason.SHUFFLE);
        }
      } else if (CardRefs.pile(game, card) != pile) {
        CardOperations.move(
            game, card, pile, game.roll(game.table().size(pile) + 1), Event.Reason.SHUFFLE);
      }
    }
    game.dropTo(first);
  }

  /** Tries to make a pile of another's cards, or of its own, in one go. */
  private static boolean atOnce(StepContext game, int from, int pile) {
    int first = game.top();
    game.pushPile(from);
    boolean done = game.shuffleAtOnce(first, pile);
    game.dropTo(first);
    return done;
  }

  /** The same for a pile's cards, and those on the stack from {@code first} on. */
  private static boolean atOnceWith(StepContext game, int first, int pile) {
    int end = game.top();
    game.pushPile(pile);
    for (int at = first; at < end; at++) {
      if (CardRefs.pile(game, game.cardAt(at)) != pile) {
        game.push(game.cell(at));
      }
    }
    boolean done = game.shuffleAtOnce(end, pile);
    game.dropTo(end);
    return done;
  }

  private static void inPlace(StepContext game, int pile) {
    if (atOnce(game, pile, pile)) {
      return;
    }
    for (int index = 0; index < game.table().size(pile); index++) {
      CardOperations.pass(game, pile, index, pile, game.roll(index + 1), Event.Reason.SHUFFLE);
    }
  }
}

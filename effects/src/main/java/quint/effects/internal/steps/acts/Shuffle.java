package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Deeds;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.engine.Event;
import quint.engine.internal.Cells;
import quint.engine.internal.Run;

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
      Area area = step.expressions().destination(step.require("card"));
      return CheckedStep.of(
          "shuffle " + area.text(),
          (next, linker) -> linker.doing(run -> inPlace(run, area.segment(run)), next));
    }
    Term.Many cards = step.cards();
    Selection moved = cards.cards().movable();
    Area area = step.expressions().forEachCard().destination(step.require("into"));

    return CheckedStep.of(
        "shuffle " + cards.whole() + " into " + area.text(),
        (next, linker) -> linker.doing(run -> into(run, moved, area), next));
  }

  /** Makes an empty deck anew from a discard pile. */
  static void restock(Run run, int discard, int deck) {
    int count = Math.min(run.piles().size(discard), run.piles().catalog().limit(deck));
    for (int placed = 0; placed < count; placed++) {
      Deeds.pass(run, discard, 0, deck, run.roll(placed + 1), Event.Reason.SHUFFLE);
    }
  }

  /**
   * With "owner", the cards may go to both players, and each collection that gets one is shuffled.
   */
  private static void into(Run run, Selection cards, Area area) {
    int first = run.top();
    cards.push(run);
    int shuffled = 0;
    if (area.side().formula() == null) {
      inPlace(run, area.segment(run));
      shuffled = 1 << area.segment(run);
    }
    for (int at = first; at < run.top(); at++) {
      int card = run.cardAt(at);
      int segment = area.segmentFor(run, card);
      if ((shuffled >> segment & 1) == 0) {
        inPlace(run, segment);
        shuffled |= 1 << segment;
      }
      if (CardRefs.isKind(card)) {
        card = Deeds.move(run, card, segment, Deeds.END, Event.Reason.CREATE);
        if (card != Cells.NONE) {
          Deeds.move(run, card, segment, run.roll(run.piles().size(segment)), Event.Reason.SHUFFLE);
        }
      } else if (CardRefs.segment(run, card) != segment) {
        Deeds.move(
            run, card, segment, run.roll(run.piles().size(segment) + 1), Event.Reason.SHUFFLE);
      }
    }
    run.dropTo(first);
  }

  private static void inPlace(Run run, int segment) {
    for (int index = 0; index < run.piles().size(segment); index++) {
      Deeds.pass(run, segment, index, segment, run.roll(index + 1), Event.Reason.SHUFFLE);
    }
  }
}

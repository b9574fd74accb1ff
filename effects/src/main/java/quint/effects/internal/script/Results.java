package quint.effects.internal.script;

import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.words.Noun;
import quint.engine.internal.Cells;
import quint.engine.internal.Frames;
import quint.engine.internal.Run;

/** Reads back what an earlier step stored. A result of a step that was passed over is no card. */
public final class Results {
  private Results() {}

  /** The card in a local. Most steps act on one, so they test for it and call it directly. */
  public record Local(int local, int needs) implements OneCard {
    @Override
    public int card(Run run) {
      return run.isMissing(needs) ? Cells.NONE : Frames.cardOf(run.local(local));
    }
  }

  public static Term.One one(int local, int needs, String text) {
    return new Term.One(new Local(local, needs), text, Term.Nature.CARD);
  }

  public static Term.Many many(int local, int needs, String text) {
    Selection stored = Selection.stored(local);
    return new Term.Many(
        run -> {
          if (!run.isMissing(needs)) {
            stored.push(run);
          }
        },
        Noun.named(text));
  }

  /** Adds a card to the list on top of the stack. */
  public static void append(Run run, int local, int card) {
    run.pushCard(card);
    run.setCell(run.local(local), run.cell(run.local(local)) + 1);
  }

  /** Starts an empty list on top of the stack. */
  public static void startList(Run run, int local) {
    run.setLocal(local, run.top());
    run.push(0);
  }
}

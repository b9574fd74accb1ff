package quint.effects.internal.script;

import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.words.NounPhrase;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** Reads back what an earlier step stored. A result of a step that was passed over is no card. */
public final class StoredResults {
  private StoredResults() {}

  /** The card in a local. Most steps act on one, so they test for it and call it directly. */
  public record Local(int local, int needs) implements OneCard {
    @Override
    public int card(StepContext game) {
      return game.isMissing(needs) ? ReadOnlyTable.NONE : game.localCard(local);
    }
  }

  public static Term.One one(int local, int needs, String text, Term.Nature nature) {
    return new Term.One(new Local(local, needs), text, nature);
  }

  public static Term.Many many(int local, int needs, String text) {
    Selection stored = Selection.stored(local);
    return new Term.Many(
        game -> {
          if (!game.isMissing(needs)) {
            stored.push(game);
          }
        },
        NounPhrase.named(text));
  }

  /** Adds a card to the list on top of the stack. */
  public static void append(StepContext game, int local, int card) {
    game.pushCard(card);
    game.setCell(game.local(local), game.cell(game.local(local)) + 1);
  }

  /** Starts an empty list on top of the stack. */
  public static void startList(StepContext game, int local) {
    game.setLocal(local, game.top());
    game.push(0);
  }
}

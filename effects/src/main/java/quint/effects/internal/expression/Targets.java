package quint.effects.internal.expression;

import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/**
 * Lets players stand among cards, to be chosen or to have a verb done to them. A player is then
 * their first counter, which is a card like any other marker.
 */
public final class Targets {
  private final Expressions expressions;
  private final SymbolTable symbols;

  public Targets(Expressions expressions) {
    this.expressions = expressions;
    this.symbols = expressions.scope().symbols();
  }

  /** A term, with any players that it names as cards. */
  public Term asCards(Term term, SourcePosition spot) {
    if (!(term instanceof PlayerRef players) || symbols.plan().format() < 2) {
      return term;
    }
    Term counters =
        new PlayerNames(expressions)
            .cards(players, symbols.indexOf(symbols.plan().usePlayerCounter(spot)));
    return counters instanceof Term.One one
        ? new Term.One(one.card(), players.name(), Term.Nature.PLAYER)
        : new Term.Many(((Term.Many) counters).cards(), NounPhrase.ofPlayers(players.name()));
  }

  /** A term, with a target as the player that it is, or else nobody. */
  Term asPlayer(Term term) {
    return term instanceof Term.One one && one.nature() == Term.Nature.TARGET
        ? PlayerRef.one(game -> playerOf(game, one.card().card(game)), one.text())
        : term;
  }

  /** The player whom a card stands for, or nobody. */
  public int playerOf(StepContext game, int card) {
    return card >= 0
            && symbols
                .plan()
                .playerCounter()
                .filter(CardRefs.face(game, card).id()::equals)
                .isPresent()
        ? CardRefs.holder(game, card)
        : PileId.NOBODY;
  }

  boolean isPlayer(StepContext game, int card) {
    return playerOf(game, card) != PileId.NOBODY;
  }
}

package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import quint.effects.BadInput;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.StepContext;

/**
 * Some cards, players or sets, each with a number: what {@code rank of my.hand} gives a function.
 *
 * @param what the number's name in rules text
 */
record Measured(Term things, Term.Num each, String what) {
  /** Reads {@code number of things}, or else things with their values or sizes. */
  static Measured read(Syntax written, Expressions expressions) {
    Syntax argument = withSumInside(written);
    if (!argument.equals(written)) {
      expressions
          .scope()
          .symbols()
          .plan()
          .requireFormat2(written.spot(), "\"+\" after \"of\", without brackets around the cards,");
    }
    Syntax.Of of =
        argument instanceof Syntax.Of some && !Parser.QUANTITIES.contains(some.word())
            ? some
            : null;
    Term things = expressions.orNone(of == null ? argument : of.cards());
    SourcePosition spot = argument.spot();
    String word = of != null ? of.word() : things instanceof Term.Sets ? "size" : "value";
    if (things instanceof PlayerRef) {
      if (of == null) {
        throw spot.error("say which number of these players, as in \"points of players\"");
      }
      Syntax each = new Syntax.Member(new Syntax.Name("player", spot), word, spot);
      return new Measured(
          things,
          expressions.looking(Expressions.Subject.PLAYER, spot).number(each),
          English.spaced(word));
    } else if (things instanceof Term.Sets) {
      try {
        Expressions forEachSet = expressions.about(Expressions.Subject.NONE).aboutASet();
        return new Measured(
            things, forEachSet.number(new Syntax.Name(word, spot)), English.spaced(word));
      } catch (BadInput notAboutASet) {
        // Then it is a number of each card in the sets, or the error below is the one to give.
      }
    }
    Term.Many cards = Expressions.asMany(things, of == null ? spot : of.cards().spot());
    Term.Num each =
        expressions
            .looking(Expressions.Subject.CARD, spot)
            .number(new Syntax.Member(Syntax.Name.subject(spot), word, spot));
    return new Measured(
        cards, each, Objects.requireNonNullElse(each.property(), English.spaced(word)));
  }

  /** Here {@code rank of my.hand + board} can only mean the rank of both. */
  private static Syntax withSumInside(Syntax syntax) {
    return syntax instanceof Syntax.Infix sum
            && sum.operator().equals("+")
            && withSumInside(sum.left()) instanceof Syntax.Of of
            && !Parser.QUANTITIES.contains(of.word())
        ? new Syntax.Of(
            of.word(), null, new Syntax.Infix(of.cards(), "+", sum.right(), sum.spot()), of.spot())
        : syntax;
  }

  /** The things, which must be cards. */
  Term.Many cards(SourcePosition spot) {
    return Expressions.asMany(things, spot);
  }

  /** Such as "all cards in your hand". */
  String text() {
    return things instanceof PlayerRef players
        ? players.name()
        : things instanceof Term.Sets sets
            ? "the " + sets.text()
            : ((Term.Many) things).noun().all();
  }

  /** The cards, or the players. */
  int[] members(StepContext game) {
    return things instanceof PlayerRef players
        ? PlayerRef.inOrder(game, players.bits(game))
        : ((Term.Many) things).cards().toArray(game);
  }

  int[] numbersOf(StepContext game, int[] members) {
    int[] numbers = new int[members.length];
    for (int at = 0; at < members.length; at++) {
      numbers[at] = Terms.valueFor(game, members[at], each.formula());
    }
    return numbers;
  }

  int[] numbersOf(StepContext game, List<int[]> sets) {
    return sets.stream().mapToInt(set -> CardSets.valueFor(game, set, each.formula())).toArray();
  }

  int[] numbers(StepContext game) {
    return things instanceof Term.Sets sets
        ? numbersOf(game, sets.sets().list(game))
        : numbersOf(game, members(game));
  }

  /**
   * Whether all have one number. A search for sets asks this most, so it stops at the first that
   * differs.
   */
  boolean areAlike(StepContext game) {
    if (!(things instanceof Term.Many cards)) {
      return Arrays.stream(numbers(game)).distinct().count() <= 1;
    }
    int first = game.top();
    cards.cards().push(game);
    int at = game.top() - 1;
    int number = at <= first ? 0 : each.valueFor(game, game.cardAt(first));
    while (at > first && each.valueFor(game, game.cardAt(at)) == number) {
      at--;
    }
    game.dropTo(first);
    return at <= first;
  }

  /** Whether these are the very cards that a condition on a set is looking at. */
  boolean isTheSet() {
    return things instanceof Term.Many many && many.cards().equals(Selection.THE_SET);
  }
}

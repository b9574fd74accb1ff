package quint.effects.internal.expression;

import java.util.function.IntBinaryOperator;
import quint.effects.internal.words.ArithmeticWords;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;

/** Compiles the signs and joining words of an expression. */
final class Operators {
  private final Expressions expressions;

  Operators(Expressions expressions) {
    this.expressions = expressions;
  }

  Term prefix(Syntax.Prefix syntax) {
    if (syntax.operator().equals("not")) {
      Term.Truth truth = expressions.truth(syntax.operand());
      return new Term.Truth(truth.condition().not(), truth.words().not());
    }
    Term.Num number = expressions.number(syntax.operand());
    if (syntax.operator().equals("+")) {
      return number;
    }
    Formula formula = number.formula();
    return number.constant() != null
        ? Term.Num.of(-number.constant())
        : Term.Num.of(game -> -formula.of(game), ArithmeticWords.negated(number.text()));
  }

  Term infix(Syntax.Infix syntax) {
    return switch (syntax.operator()) {
      case "and", "or" -> logic(syntax);
      case "where" -> expressions.filtered(expressions.many(syntax.left()), syntax.right());
      case "except" ->
          except(expressions.many(syntax.left()), expressions.manyOrNone(syntax.right()));
      case "is" -> is(syntax);
      case "in" -> in(expressions.one(syntax.left()), expressions.many(syntax.right()));
      case "+", "-", "*", "/", "%" -> arithmetic(syntax);
      default -> compare(syntax, expressions.term(syntax.left()), syntax.operator());
    };
  }

  private Term logic(Syntax.Infix syntax) {
    Term.Truth left = expressions.truth(syntax.left());
    Term.Truth right = expressions.truth(syntax.right());
    Condition a = left.condition();
    Condition b = right.condition();
    boolean both = syntax.operator().equals("and");
    ConditionText first = joins(syntax.left(), !both) ? left.words().bracketed() : left.words();
    ConditionText second = joins(syntax.right(), !both) ? right.words().bracketed() : right.words();
    return both
        ? new Term.Truth(a.and(b), first.and(second))
        : new Term.Truth(a.or(b), first.or(second));
  }

  /** Whether a condition is told as parts joined by "and", or else by "or". "Not" swaps the two. */
  private static boolean joins(Syntax syntax, boolean byAnd) {
    return syntax instanceof Syntax.Prefix not
        ? joins(not.operand(), !byAnd)
        : syntax instanceof Syntax.Infix infix && infix.operator().equals(byAnd ? "and" : "or");
  }

  private static Term except(Term.Many cards, Term.Many others) {
    NounPhrase noun =
        cards.noun().definite() != null
            ? NounPhrase.named("the rest")
            : cards.noun().otherThan(others.noun().all());
    return new Term.Many(Selections.except(cards.cards(), others.cards()), noun);
  }

  private Term is(Syntax.Infix syntax) {
    Term left = expressions.term(syntax.left());
    if (isNumeric(left)) {
      return compare(syntax, left, "==");
    }
    Term.One card = Expressions.asOne(left, syntax.left().spot());
    if (syntax.right() instanceof Syntax.Name word
        && CardProperties.of(card, word.name(), expressions.scope()).orElse(null)
            instanceof Term.Truth property) {
      return property;
    }
    boolean identity = syntax.right() instanceof Syntax.Name word && word.name().equals("this");
    return identity
        ? compare(syntax, left, "==")
        : CardProperties.is(card, expressions.term(syntax.right()), syntax.right().spot());
  }

  private static Term in(Term.One one, Term.Many many) {
    OneCard card = one.card();
    Selection cards = many.cards();
    String where =
        cards instanceof PileRef area
            ? (area.part() == PileId.BOARD ? "on " : "in ") + area.text()
            : "among " + many.noun().all();
    return new Term.Truth(
        game -> cards.contains(game, card.card(game)),
        ConditionText.is(CardProperties.who(one), where));
  }

  private Term arithmetic(Syntax.Infix syntax) {
    Term left = expressions.term(syntax.left());
    if (syntax.operator().equals("+") && !isNumeric(left)) {
      Term.Many first = Expressions.asMany(left, syntax.left().spot());
      Term.Many second = expressions.many(syntax.right());
      return new Term.Many(
          Selections.union(first.cards(), second.cards()), first.noun().and(second.noun()));
    }
    Term.Num x = Expressions.asNumber(left, syntax.left().spot());
    Term.Num y = expressions.number(syntax.right());
    Formula a = x.formula();
    Formula b = y.formula();
    Formula result =
        switch (syntax.operator()) {
          case "+" -> game -> bounded((long) a.of(game) + b.of(game));
          case "-" -> game -> bounded((long) a.of(game) - b.of(game));
          case "*" -> game -> bounded((long) a.of(game) * b.of(game));
          case "/" -> game -> divide(a.of(game), b.of(game), Math::floorDiv);
          default -> game -> divide(a.of(game), b.of(game), Math::floorMod);
        };
    return Term.Num.of(result, ArithmeticWords.infix(x.text(), syntax.operator(), y.text()));
  }

  private Term compare(Syntax.Infix syntax, Term left, String sign) {
    Term right = expressions.term(syntax.right());
    if (left instanceof Term.One one
        && !isNumeric(left)
        && !isNumeric(right)
        && (sign.equals("==") || sign.equals("!="))) {
      SourcePosition spot = syntax.right().spot();
      Term.Truth same =
          isKind(syntax.left()) || isKind(syntax.right())
              ? CardProperties.is(
                  isOwnKind(syntax.left()) ? CardProperties.SUBJECT : one, right, spot)
              : same(one, right, spot);

      return sign.equals("==") ? same : new Term.Truth(same.condition().not(), same.words().not());
    }
    return Comparison.of(sign)
        .between(
            Expressions.asNumber(left, syntax.left().spot()),
            Expressions.asNumber(right, syntax.right().spot()));
  }

  private boolean isKind(Syntax syntax) {
    return isOwnKind(syntax)
        || (syntax instanceof Syntax.Member member && member.name().equals("kind"));
  }

  /** Whether this is the kind of the card that a filter looks at. */
  private boolean isOwnKind(Syntax syntax) {
    return syntax instanceof Syntax.Name word
        && word.name().equals("kind")
        && expressions.inFilter()
        && expressions.scope().peek("kind").isEmpty();
  }

  private static Term.Truth same(Term.One one, Term right, SourcePosition spot) {
    if (!(right instanceof Term.One other) || other.nature() == Term.Nature.KIND) {
      return CardProperties.is(one, right, spot);
    }
    OneCard a = one.card();
    OneCard b = other.card();
    return new Term.Truth(
        game -> a.card(game) == b.card(game),
        ConditionText.is(CardProperties.who(one), other.text()));
  }

  private static boolean isNumeric(Term term) {
    return term instanceof Term.Num
        || (term instanceof Term.One one && one.nature() == Term.Nature.COUNTER);
  }

  private static int divide(int a, int b, IntBinaryOperator division) {
    return b == 0 ? 0 : division.applyAsInt(a, b);
  }

  static int bounded(long value) {
    return (int) Math.max(-Formula.LIMIT, Math.min(Formula.LIMIT, value));
  }
}

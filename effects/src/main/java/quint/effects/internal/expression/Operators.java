package quint.effects.internal.expression;

import java.util.function.IntBinaryOperator;
import quint.effects.internal.words.ArithmeticWords;
import quint.effects.internal.words.Claim;
import quint.effects.internal.words.Noun;
import quint.effects.internal.yaml.Spot;
import quint.engine.internal.Formula;
import quint.engine.internal.Segment;

/** Compiles the signs and joining words of an expression. */
final class Operators {
  private final Expressions expressions;

  Operators(Expressions expressions) {
    this.expressions = expressions;
  }

  Term prefix(Syntax.Prefix syntax) {
    if (syntax.operator().equals("not")) {
      Term.Truth truth = expressions.truth(syntax.operand());
      return new Term.Truth(truth.condition().not(), truth.claim().not());
    }
    Term.Num number = expressions.number(syntax.operand());
    if (syntax.operator().equals("+")) {
      return number;
    }
    Formula formula = number.formula();
    return number.constant() != null
        ? Term.Num.of(-number.constant())
        : Term.Num.of(run -> -formula.of(run), ArithmeticWords.negated(number.text()));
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
    Claim first = joins(syntax.left(), !both) ? left.claim().bracketed() : left.claim();
    Claim second = joins(syntax.right(), !both) ? right.claim().bracketed() : right.claim();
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
    Noun noun =
        cards.noun().definite() != null
            ? Noun.named("the rest")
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
        && Properties.of(card, word.name(), expressions.scope()).orElse(null)
            instanceof Term.Truth property) {
      return property;
    }
    boolean identity = syntax.right() instanceof Syntax.Name word && word.name().equals("this");
    return identity
        ? compare(syntax, left, "==")
        : Properties.is(card, expressions.term(syntax.right()), syntax.right().spot());
  }

  private static Term in(Term.One one, Term.Many many) {
    OneCard card = one.card();
    Selection cards = many.cards();
    String where =
        cards instanceof Area area
            ? (area.part() == Segment.BOARD ? "on " : "in ") + area.text()
            : "among " + many.noun().all();
    return new Term.Truth(
        run -> cards.contains(run, card.card(run)), Claim.is(Properties.who(one), where));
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
          case "+" -> run -> bounded((long) a.of(run) + b.of(run));
          case "-" -> run -> bounded((long) a.of(run) - b.of(run));
          case "*" -> run -> bounded((long) a.of(run) * b.of(run));
          case "/" -> run -> divide(a.of(run), b.of(run), Math::floorDiv);
          default -> run -> divide(a.of(run), b.of(run), Math::floorMod);
        };
    return Term.Num.of(result, ArithmeticWords.infix(x.text(), syntax.operator(), y.text()));
  }

  private Term compare(Syntax.Infix syntax, Term left, String sign) {
    Term right = expressions.term(syntax.right());
    if (left instanceof Term.One one
        && !isNumeric(left)
        && !isNumeric(right)
        && (sign.equals("==") || sign.equals("!="))) {
      Spot spot = syntax.right().spot();
      Term.Truth same =
          isKind(syntax.left()) || isKind(syntax.right())
              ? Properties.is(isOwnKind(syntax.left()) ? Properties.SUBJECT : one, right, spot)
              : same(one, right, spot);

      return sign.equals("==") ? same : new Term.Truth(same.condition().not(), same.claim().not());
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

  private static Term.Truth same(Term.One one, Term right, Spot spot) {
    if (!(right instanceof Term.One other) || other.nature() == Term.Nature.KIND) {
      return Properties.is(one, right, spot);
    }
    OneCard a = one.card();
    OneCard b = other.card();
    return new Term.Truth(
        run -> a.card(run) == b.card(run), Claim.is(Properties.who(one), other.text()));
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

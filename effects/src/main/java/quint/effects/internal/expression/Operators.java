package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import quint.effects.internal.words.ArithmeticWords;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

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
      case "where" -> where(expressions.term(syntax.left()), syntax);
      case "except" -> except(expressions.term(syntax.left()), syntax);
      case Parser.EXCEPT_AFTER_FILTER -> {
        expressions
            .scope()
            .symbols()
            .plan()
            .requireFormat2(syntax.spot(), "\"except\" after \"where\", rather than before it,");
        yield except(expressions.term(syntax.left()), syntax);
      }
      case "is" -> is(syntax);
      case "has" -> has(syntax);
      case "in" -> in(expressions.term(syntax.left()), syntax);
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

  private Term where(Term things, Syntax.Infix syntax) {
    if (things instanceof PlayerRef players) {
      expressions.scope().symbols().plan().requireFormat2(syntax.spot(), "a filter over players");
      return expressions.filtered(players, syntax.right());
    } else if (things instanceof Term.Sets sets) {
      Term.Truth test = expressions.aboutASet().truth(syntax.right());
      return new Term.Sets(
          sets.sets().where(test.condition()),
          sets.text() + " in which " + test.words().sentence());
    }
    return expressions.filtered(Expressions.asMany(things, syntax.left().spot()), syntax.right());
  }

  private Term except(Term things, Syntax.Infix syntax) {
    if (things instanceof PlayerRef players && hasPlayerValues()) {
      PlayerRef left = expressions.players(syntax.right());
      return PlayerRef.several(
          game -> players.bits(game) & ~left.bits(game), players.name() + " but " + left.name());
    }
    Term.Many cards = Expressions.asMany(things, syntax.left().spot());
    Term.Many others = expressions.manyOrNone(syntax.right());
    NounPhrase noun =
        cards.noun().definite() != null
                && !(hasPlayerValues() && others.noun().all().equals(Pronouns.THIS))
            ? NounPhrase.named("the rest")
            : cards.noun().otherThan(others.noun().all());
    return new Term.Many(Selections.except(cards.cards(), others.cards()), noun);
  }

  private boolean hasPlayerValues() {
    return expressions.scope().symbols().plan().format() > 1;
  }

  /** Whether a card has a keyword, or more than 0 of a number. */
  private Term has(Syntax.Infix syntax) {
    expressions.scope().symbols().plan().requireFormat2(syntax.spot(), "\"has\"");
    if (!(syntax.right() instanceof Syntax.Name word)) {
      throw syntax.right().spot().error("a keyword or a card's counter is needed after \"has\"");
    }
    Term.One card = expressions.one(syntax.left());
    Term had = expressions.term(new Syntax.Member(syntax.left(), word.name(), word.spot()));
    if (had instanceof Term.Truth) {
      return had;
    }
    Formula number = Expressions.asNumber(had, word.spot()).formula();
    return new Term.Truth(
        game -> number.of(game) > 0,
        ConditionText.has(CardProperties.who(card), English.spaced(word.name())));
  }

  private Term is(Syntax.Infix syntax) {
    Term left = expressions.term(syntax.left());
    if (left instanceof Term.One one
        && hasPlayerValues()
        && syntax.right() instanceof Syntax.Name word
        && word.name().equals("player")
        && expressions.player() == null) {
      Targets targets = new Targets(expressions);
      return new Term.Truth(
          game -> targets.isPlayer(game, one.card().card(game)),
          ConditionText.is(CardProperties.who(one), "a player"));
    } else if (isNumeric(left) || left instanceof PlayerRef || left instanceof Term.Truth) {
      return compare(syntax, left, "==");
    } else if (syntax.right() instanceof Syntax.Name word
        && expressions.scope().symbols().definitions().names().contains(word.name())) {
      Term defined = expressions.term(new Syntax.Member(syntax.left(), word.name(), word.spot()));
      if (defined instanceof Term.Truth) {
        return defined;
      }
    }
    if (left instanceof Term.Many cards
        && hasPlayerValues()
        && syntax.right() instanceof Syntax.Name word
        && word.name().equals("empty")) {
      return new Term.Truth(
          game -> cards.cards().count(game) == 0, ConditionText.is(cards.whole(), "empty"));
    }
    Term.One card = Expressions.asOne(left, syntax.left().spot());
    if (syntax.right() instanceof Syntax.Name word
        && CardProperties.of(card, word.name(), expressions.scope()).orElse(null)
            instanceof Term.Truth property) {
      return property;
    }
    boolean identity = syntax.right() instanceof Syntax.Name word && word.name().equals("this");
    if (identity) {
      return compare(syntax, left, "==");
    }
    Term what = expressions.term(syntax.right());
    if (what instanceof PlayerRef && card.nature() == Term.Nature.TARGET) {
      return compare(syntax, left, "==");
    }
    return what instanceof Term.Num value
            && value.attribute() != null
            && expressions.scope().symbols().plan().attributes().containsValue(value.attribute())
        ? CardProperties.has(card, value, expressions.scope())
        : CardProperties.is(card, what, syntax.right().spot(), expressions.scope());
  }

  private Term in(Term thing, Syntax.Infix syntax) {
    if (thing instanceof PlayerRef player && hasPlayerValues()) {
      PlayerRef among = expressions.players(syntax.right());
      return new Term.Truth(
          game -> (player.bits(game) & among.bits(game)) != 0,
          ConditionText.is(player.name(), "among " + among.name()));
    }
    Term.One one = Expressions.asOne(thing, syntax.left().spot());
    Term.Many many = expressions.many(syntax.right());
    OneCard card = one.card();
    Selection cards = many.cards();
    String where =
        cards instanceof PileRef area
            ? (area.isRow() ? "on " : "in ") + area.text()
            : "among " + many.noun().all();
    return new Term.Truth(
        one.nature() == Term.Nature.KIND && hasPlayerValues() && cards instanceof PileRef
            ? game ->
                Arrays.stream(cards.toArray(game))
                    .anyMatch(
                        each -> CardRefs.kind(game, each) == CardRefs.kind(game, card.card(game)))
            : game -> cards.contains(game, card.card(game)),
        ConditionText.is(CardProperties.who(one), where));
  }

  private Term arithmetic(Syntax.Infix syntax) {
    Term left = expressions.term(syntax.left());
    if (syntax.operator().equals("+") && !isNumeric(left)) {
      Term right = expressions.term(syntax.right());
      if (left instanceof PlayerRef some && right instanceof PlayerRef more && hasPlayerValues()) {
        return PlayerRef.several(
            game -> some.bits(game) | more.bits(game), some.name() + " and " + more.name());
      }
      Targets targets = new Targets(expressions);
      Term.Many first =
          Expressions.asMany(targets.asCards(left, syntax.spot()), syntax.left().spot());
      Term.Many second =
          Expressions.asMany(targets.asCards(right, syntax.spot()), syntax.right().spot());
      return new Term.Many(
          Selections.union(first.cards(), second.cards()), first.noun().and(second.noun()));
    }
    Term.Num x = Expressions.asNumber(left, syntax.left().spot());
    Term.Num y = expressions.number(syntax.right());
    Formula a = x.formula();
    Formula b = y.formula();
    IntBinaryOperator operation =
        switch (syntax.operator()) {
          case "+" -> (m, n) -> Formula.bounded((long) m + n);
          case "-" -> (m, n) -> Formula.bounded((long) m - n);
          case "*" -> (m, n) -> Formula.bounded((long) m * n);
          case "/" -> (m, n) -> n == 0 ? 0 : Math.floorDiv(m, n);
          default -> (m, n) -> n == 0 ? 0 : Math.floorMod(m, n);
        };
    Formula result = game -> operation.applyAsInt(a.of(game), b.of(game));
    return Term.Num.of(
        Objects.requireNonNullElse(KindTable.combine(a, b, operation), result),
        ArithmeticWords.infix(x.text(), syntax.operator(), y.text()));
  }

  private Term compare(Syntax.Infix syntax, Term left, String sign) {
    int variations = expressions.scope().variations();
    Term right = expressions.term(syntax.right());
    if (right instanceof PlayerRef
        && new Targets(expressions).asPlayer(left) instanceof PlayerRef player
        && left instanceof Term.One) {
      return compare(syntax, player, sign);
    } else if ((sign.equals("==") || sign.equals("!="))
        && hasPlayerValues()
        && (left instanceof PlayerRef
            || left instanceof Term.Truth
            || left instanceof Term.Many && right instanceof Term.Many)) {
      Term.Truth alike =
          left instanceof Term.Many some && right instanceof Term.Many others
              ? sameCards(some, others)
              : alike(left, right, syntax.right().spot());
      return sign.equals("==")
          ? alike
          : new Term.Truth(alike.condition().not(), alike.words().not());
    } else if (left instanceof Term.One one
        && !isNumeric(left)
        && !isNumeric(right)
        && (sign.equals("==") || sign.equals("!="))) {
      SourcePosition spot = syntax.right().spot();
      if (isOwnKind(syntax.left())
          && syntax.right() instanceof Syntax.Member member
          && member.owner() instanceof Syntax.Name owner
          && owner.name().equals("card")) {
        warnOfSelfComparison(syntax, "kind");
      }
      Term.Truth same =
          isKind(syntax.left()) || isKind(syntax.right())
              ? CardProperties.is(
                  isOwnKind(syntax.left()) ? CardProperties.SUBJECT : one,
                  right,
                  spot,
                  expressions.scope())
              : same(one, right, spot);

      return sign.equals("==") ? same : new Term.Truth(same.condition().not(), same.words().not());
    }
    Term.Num a = Expressions.asNumber(left, syntax.left().spot());
    Term.Num b = Expressions.asNumber(right, syntax.right().spot());
    if (a.attribute() != null
        && b.attribute() != null
        && !Objects.equals(a.attribute(), b.attribute())) {
      throw syntax.spot().error("this compares " + a.sort() + " with " + b.sort());
    } else if (a.property() != null && a.property().equals(b.property())) {
      warnOfSelfComparison(syntax, a.property());
    }
    return Comparison.of(sign).between(a, b, variations == expressions.scope().variations());
  }

  private static Term.Truth sameCards(Term.Many some, Term.Many others) {
    return new Term.Truth(
        game -> Arrays.equals(sorted(some, game), sorted(others, game)),
        ConditionText.of(
            some.noun().all() + " are just " + others.noun().all(),
            some.noun().all() + " are not just " + others.noun().all()));
  }

  private static int[] sorted(Term.Many cards, StepContext game) {
    return Arrays.stream(cards.cards().toArray(game)).sorted().toArray();
  }

  private void warnOfSelfComparison(Syntax.Infix syntax, String property) {
    SymbolTable symbols = expressions.scope().symbols();
    symbols
        .warnings()
        .add(
            syntax
                .spot()
                .problem(
                    "this compares a card's "
                        + property
                        + " with itself, since \"card\" is the card of the nearest filter. For that of the filter around it, write \"outer\""
                        + (symbols.plan().format() < 2 ? ", which needs \"format: 2\"." : ".")));
  }

  /** Whether two terms are the same players, or two conditions have the same answer. */
  private static Term.Truth alike(Term left, Term right, SourcePosition spot) {
    if (left instanceof PlayerRef a && right instanceof PlayerRef b) {
      return new Term.Truth(
          game -> a.bits(game) == b.bits(game), ConditionText.is(a.name(), b.name()));
    } else if (left instanceof Term.Truth a && right instanceof Term.Truth b) {
      return new Term.Truth(
          game -> a.condition().holds(game) == b.condition().holds(game),
          b.words().sentence().equals("no") ? a.words().not() : a.words());
    }
    throw Expressions.mismatch(left.sort(), right, spot);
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

  private Term.Truth same(Term.One one, Term right, SourcePosition spot) {
    if (!(right instanceof Term.One other) || other.nature() == Term.Nature.KIND) {
      return CardProperties.is(one, right, spot, expressions.scope());
    }
    OneCard a = one.card();
    OneCard b = other.card();
    return new Term.Truth(
        game -> a.card(game) == b.card(game),
        ConditionText.is(CardProperties.who(one), other.text()));
  }

  static boolean isNumeric(Term term) {
    return term instanceof Term.Num
        || (term instanceof Term.One one && one.nature() == Term.Nature.COUNTER);
  }
}

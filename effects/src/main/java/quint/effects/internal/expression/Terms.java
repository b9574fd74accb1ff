package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.PlayerId;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/** Changes to a term of any type: where it is evaluated, what it is called, and a choice of two. */
final class Terms {
  private Terms() {}

  /** Evaluates a formula with something changed, and then changes that back. */
  interface Context {
    int evaluate(StepContext game, Formula formula);
  }

  /** A term about the card that a filter looks at, for another card. */
  static Term about(OneCard card, Term term) {
    KindTable table =
        KindTable.of(
            term instanceof Term.Num number
                ? number.formula()
                : term instanceof Term.Truth truth ? truth.condition() : term);
    if (table == null || !table.isOfTheSubject()) {
      return within((game, formula) -> valueFor(game, card.card(game), formula), term);
    }
    return term instanceof Term.Num number
        ? Term.Num.of(table.about(card), number.text()).of(number.attribute())
        : new Term.Truth(table.about(card), ((Term.Truth) term).words());
  }

  /** A formula's value for one card or player, as a filter would look at it. */
  static int valueFor(StepContext game, int subject, Formula formula) {
    if (formula instanceof KindTable table && table.isOfTheSubject()) {
      return table.ofCard(game, subject);
    }
    int outer = game.subject();
    int outermost = game.outerSubject();
    game.setOuterSubject(outer);
    game.setSubject(subject);
    int value = formula.of(game);
    game.setSubject(outer);
    game.setOuterSubject(outermost);
    return value;
  }

  static Context as(PlayerRef player) {
    return (game, formula) -> {
      int who = player.player(game);
      return game.evaluateAs(who < PlayerId.MOST ? who : game.me(), formula);
    };
  }

  static Context withSet(Selection cards) {
    return (game, formula) -> CardSets.valueFor(game, cards.toArray(game), formula);
  }

  static Term within(Context context, Term term) {
    return combine(term, term, (inner, same) -> game -> context.evaluate(game, inner));
  }

  /** One term or the other, which are of one type. */
  static Term either(Term.Truth test, Term yes, Term no, SourcePosition spot) {
    if (yes instanceof Term.Unknown || no instanceof Term.Unknown) {
      return new Term.Unknown();
    }
    boolean cards = yes instanceof Term.Many || no instanceof Term.Many;
    boolean numbers = Operators.isNumeric(yes) || Operators.isNumeric(no);
    Term first =
        cards ? Expressions.asMany(yes, spot) : numbers ? Expressions.asNumber(yes, spot) : yes;
    Term second =
        cards ? Expressions.asMany(no, spot) : numbers ? Expressions.asNumber(no, spot) : no;
    if (first.getClass() != second.getClass()
        || first instanceof Term.Sets
        || first instanceof Term.Text
        || first instanceof Term.Tag) {
      throw spot.error(
          "\"then\" gives "
              + yes.sort()
              + " and \"else\" gives "
              + no.sort()
              + ". Both must give the same: numbers, conditions, cards or players.");
    }
    Condition condition = test.condition();
    Term chosen = combine(first, second, (a, b) -> choice(condition, a, b));
    return renamed(
        chosen,
        "(" + text(first) + " if " + test.words().sentence() + ", otherwise " + text(second) + ")");
  }

  private static Formula choice(Condition test, Formula yes, Formula no) {
    KindTable ifSo = KindTable.combine(test, yes, (holds, value) -> holds * value);
    KindTable ifNot = KindTable.combine(test, no, (holds, value) -> (1 - holds) * value);
    KindTable either =
        ifSo == null || ifNot == null ? null : KindTable.combine(ifSo, ifNot, Integer::sum);
    return either != null ? either : game -> test.holds(game) ? yes.of(game) : no.of(game);
  }

  /** Makes a term like the first from the formulas of two that are of one type. */
  private static Term combine(Term first, Term second, BinaryOperator<Formula> combiner) {
    if (first instanceof Term.One one && one.nature() == Term.Nature.COUNTER) {
      Term number = Expressions.asNumber(one, new SourcePosition("", 0, 0, ""));
      return combine(number, number, combiner);
    } else if (first instanceof Term.Num a && second instanceof Term.Num b) {
      return Term.Num.of(combiner.apply(a.formula(), b.formula()), a.text())
          .of(a.attribute() == null ? b.attribute() : a.attribute());
    } else if (first instanceof Term.Truth a && second instanceof Term.Truth b) {
      Formula holds = combiner.apply(a.condition().asNumber(), b.condition().asNumber());
      return new Term.Truth(game -> holds.of(game) != 0, a.words());
    } else if (first instanceof Term.One a && second instanceof Term.One b) {
      return new Term.One(
          combiner.apply(a.card()::card, b.card()::card)::of, a.text(), Term.Nature.CARD);
    } else if (first instanceof PlayerRef a && second instanceof PlayerRef b) {
      return a.isSeveral() || b.isSeveral()
          ? PlayerRef.several(combiner.apply(a::bits, b::bits), a.name())
          : PlayerRef.one(combiner.apply(a::player, b::player), a.name());
    } else if (first instanceof Term.Many a && second instanceof Term.Many b) {
      if (a.cards() instanceof PileRef x
          && b.cards() instanceof PileRef y
          && !x.isSeveral()
          && !y.isSeveral()) {
        return Term.Many.of(x.chosenBy(combiner.apply(x::pile, y::pile), x.text()));
      }
      return new Term.Many(pushing(combiner, a.cards(), b.cards()), a.noun());
    } else if (first instanceof Term.Sets sets) {
      CardSets source = sets.sets();
      return new Term.Sets(
          game -> {
            List<int[]> found = new ArrayList<>();
            Formula collect = same -> found.addAll(source.list(same)) ? 1 : 0;
            combiner.apply(collect, collect).of(game);
            return found;
          },
          sets.text());
    }
    return first;
  }

  /** A context may use the stack itself, so the cards are carried out of it. */
  private static Selection pushing(
      BinaryOperator<Formula> combiner, Selection first, Selection second) {
    return game -> {
      int[][] found = new int[1][];
      Function<Selection, Formula> collect =
          cards ->
              same -> {
                found[0] = cards.toArray(same);
                return 0;
              };
      combiner.apply(collect.apply(first), collect.apply(second)).of(game);
      Arrays.stream(found[0]).forEach(game::pushCard);
    };
  }

  /** A definition's term under its name, such as "the points of it" or "it is playable". */
  static Term called(Term term, String name, @Nullable String owner) {
    if (term instanceof Term.Truth truth) {
      return new Term.Truth(
          truth.condition(),
          owner == null
              ? truth.words()
              : ConditionText.is(owner.equals("it") ? null : owner, name));
    } else if (term instanceof Term.Num number && number.constant() != null) {
      return term;
    }
    return renamed(
        term, "the " + name + (owner == null || owner.equals("it") ? "" : " of " + owner));
  }

  private static Term renamed(Term term, String text) {
    if (term instanceof Term.Num number) {
      return Term.Num.of(number.formula(), text).of(number.attribute());
    } else if (term instanceof Term.Truth truth) {
      return new Term.Truth(truth.condition(), ConditionText.of(text, "not " + text));
    } else if (term instanceof Term.One one && one.nature() == Term.Nature.CARD) {
      return new Term.One(one.card(), text, one.nature());
    } else if (term instanceof Term.Many many && !(many.cards() instanceof PileRef)) {
      return new Term.Many(many.cards(), NounPhrase.named(text));
    }
    return term instanceof PlayerRef players ? players.called(text) : term;
  }

  private static String text(Term term) {
    if (term instanceof Term.Num number) {
      return number.text();
    } else if (term instanceof Term.Truth truth) {
      return truth.words().sentence();
    } else if (term instanceof Term.One one) {
      return one.text();
    }
    return term instanceof Term.Many many ? many.whole() : ((PlayerRef) term).name();
  }
}

package quint.effects.internal.expression;

import java.util.List;
import java.util.function.IntBinaryOperator;
import quint.effects.internal.words.Claim;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Noun;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Spot;
import quint.engine.internal.Cells;
import quint.engine.internal.Formula;

/** Compiles calls such as {@code count(my.hand)}, and forms such as {@code top 3 of my.deck}. */
final class Functions {
  private final Expressions expressions;

  Functions(Expressions expressions) {
    this.expressions = expressions;
  }

  Term call(Syntax.Call call) {
    String name = call.function().replace("neighbors", "neighbours");
    List<String> known = Vocabulary.names(Vocabulary.FUNCTIONS);
    if (!known.contains(name)) {
      throw call.spot().error(Names.unknown("function", name, known));
    } else if (call.arguments().size() > 1) {
      return extreme(call);
    }
    Syntax argument = call.arguments().get(0);
    return switch (name) {
      case "count", "exists", "kinds" -> counting(name, expressions.manyOrNone(argument));
      case "sum", "min", "max" -> total(name, argument);
      case "roll" -> {
        requireChance(call.spot());
        Term.Num sides = expressions.number(argument);
        Formula formula = sides.formula();
        yield Term.Num.of(
            run -> 1 + run.roll(Math.max(1, formula.of(run))),
            "a random number from 1 to " + sides.text());
      }
      case "abs" -> {
        Term.Num number = expressions.number(argument);
        Formula formula = number.formula();
        yield Term.Num.of(run -> Math.abs(formula.of(run)), "the size of " + number.text());
      }
      case "neighbours" -> neighbours(expressions.one(argument));
      case "effects-on" -> effectsOn(expressions.one(argument));
      default -> beside(expressions.one(argument), name.equals("right-of"));
    };
  }

  private static Term counting(String function, Term.Many many) {
    Selection cards = many.cards();
    Noun noun = many.noun();
    if (function.equals("exists")) {
      String what = cards instanceof OneCard ? "such card" : noun.bare(false);
      return new Term.Truth(
          run -> cards.count(run) > 0,
          Claim.of(
              "there is " + (cards instanceof OneCard ? "one" : English.a(what)),
              "there is no " + what));
    } else if (function.equals("kinds")) {
      return Term.Num.of(
          run -> Selections.countKinds(run, cards), "the number of different " + noun.bare(true));
    }
    String text =
        noun.definite() != null && noun.all().equals(noun.definite())
            ? "the number of " + noun.all()
            : "the number of " + noun.bare(true);
    return new Term.Num(
        cards instanceof Area area ? new Area.Size(area) : cards::count,
        text,
        null,
        null,
        noun,
        null);
  }

  private Term total(String function, Syntax argument) {
    boolean named = argument instanceof Syntax.Of of && !Parser.QUANTITIES.contains(of.word());
    Term.Many many = expressions.manyOrNone(named ? ((Syntax.Of) argument).cards() : argument);
    Term.Num each =
        expressions
            .looking(argument.spot())
            .number(
                new Syntax.Member(
                    new Syntax.Name("card", argument.spot()),
                    named ? ((Syntax.Of) argument).word() : "value",
                    argument.spot()));
    IntBinaryOperator combine =
        function.equals("sum")
            ? (a, b) -> Operators.bounded((long) a + b)
            : function.equals("min") ? Math::min : Math::max;
    String word = function.equals("sum") ? "total" : function.equals("min") ? "lowest" : "highest";
    return Term.Num.of(
        Selections.reduce(many.cards(), each.formula(), combine),
        "the " + word + " " + each.property() + " of " + many.noun().all());
  }

  private Term extreme(Syntax.Call call) {
    boolean least = call.function().equals("min");
    if ((!least && !call.function().equals("max")) || call.arguments().size() > 2) {
      throw call.spot().error(call.function() + "(...) has too many things in its brackets");
    }
    Term.Num x = expressions.number(call.arguments().get(0));
    Term.Num y = expressions.number(call.arguments().get(1));
    Formula a = x.formula();
    Formula b = y.formula();
    return Term.Num.of(
        run -> least ? Math.min(a.of(run), b.of(run)) : Math.max(a.of(run), b.of(run)),
        "the " + (least ? "lesser" : "greater") + " of " + x.text() + " and " + y.text());
  }

  static Term.Many neighbours(Term.One one) {
    OneCard card = one.card();
    return new Term.Many(
        run -> {
          int middle = card.card(run);
          for (int offset = -1; offset <= 1; offset += 2) {
            int beside = CardRefs.beside(run, middle, offset);
            if (beside != Cells.NONE) {
              run.pushCard(beside);
            }
          }
        },
        Noun.named("the cards next to " + one.text().replace("this card", "this one")));
  }

  private static Term beside(Term.One one, boolean right) {
    OneCard card = one.card();
    return new Term.One(
        run -> CardRefs.beside(run, card.card(run), right ? 1 : -1),
        "the card to the " + (right ? "right" : "left") + " of " + one.text(),
        Term.Nature.CARD);
  }

  private static Term effectsOn(Term.One one) {
    OneCard card = one.card();
    return new Term.Many(
        Selections.attachedTo(card), new Noun(Noun.EFFECT, "", "on " + one.text(), null));
  }

  private void requireChance(Spot spot) {
    if (expressions.scope().seesOnlyTheTable()) {
      throw spot.error("a goal, a distance or a bonus can't use chance");
    }
  }

  Term of(Syntax.Of of) {
    String word = of.word();
    if (!Parser.QUANTITIES.contains(word)) {
      return expressions.term(new Syntax.Member(of.cards(), word, of.spot()));
    }
    Term.Many many = expressions.many(of.cards());
    Term.Num count = of.count() == null ? Term.Num.of(1) : expressions.number(of.count());
    String quantity = count.is(1) ? null : count.quantity();
    Selection cards;
    String text;
    if (word.equals("random")) {
      requireChance(of.spot());
      cards = Selections.random(many.cards(), count.formula());
      text = many.noun().random(quantity);
    } else {
      cards = Selections.end(many.cards(), count.formula(), word);
      text = many.noun().end(word, quantity);
    }
    String meaning = count.meaning().isEmpty() ? "" : " (X is " + count.text() + ")";
    return count.is(1)
        ? new Term.One(cards::first, text, Term.Nature.CARD)
        : new Term.Many(cards, Noun.named(text + meaning));
  }
}

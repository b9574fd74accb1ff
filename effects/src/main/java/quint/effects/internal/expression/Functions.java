package quint.effects.internal.expression;

import java.util.List;
import java.util.function.IntBinaryOperator;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.ReadOnlyTable;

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
            game -> 1 + game.roll(Math.max(1, formula.of(game))),
            "a random number from 1 to " + sides.text());
      }
      case "abs" -> {
        Term.Num number = expressions.number(argument);
        Formula formula = number.formula();
        yield Term.Num.of(game -> Math.abs(formula.of(game)), "the size of " + number.text());
      }
      case "neighbours" -> neighbours(expressions.one(argument));
      case "effects-on" -> effectsOn(expressions.one(argument));
      default -> beside(expressions.one(argument), name.equals("right-of"));
    };
  }

  private static Term counting(String function, Term.Many many) {
    Selection cards = many.cards();
    NounPhrase noun = many.noun();
    if (function.equals("exists")) {
      String what = cards instanceof OneCard ? "such card" : noun.bare(false);
      return new Term.Truth(
          game -> cards.count(game) > 0,
          ConditionText.of(
              "there is " + (cards instanceof OneCard ? "one" : English.a(what)),
              "there is no " + what));
    } else if (function.equals("kinds")) {
      return Term.Num.of(
          game -> Selections.countKinds(game, cards), "the number of different " + noun.bare(true));
    }
    String text =
        noun.definite() != null && noun.all().equals(noun.definite())
            ? "the number of " + noun.all()
            : "the number of " + noun.bare(true);
    return new Term.Num(
        cards instanceof PileRef area ? new PileRef.Size(area) : cards::count,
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
        game -> least ? Math.min(a.of(game), b.of(game)) : Math.max(a.of(game), b.of(game)),
        "the " + (least ? "lesser" : "greater") + " of " + x.text() + " and " + y.text());
  }

  static Term.Many neighbours(Term.One one) {
    OneCard card = one.card();
    return new Term.Many(
        game -> {
          int middle = card.card(game);
          for (int offset = -1; offset <= 1; offset += 2) {
            int beside = CardRefs.beside(game, middle, offset);
            if (beside != ReadOnlyTable.NONE) {
              game.pushCard(beside);
            }
          }
        },
        NounPhrase.named("the cards next to " + one.text().replace("this card", "this one")));
  }

  private static Term beside(Term.One one, boolean right) {
    OneCard card = one.card();
    return new Term.One(
        game -> CardRefs.beside(game, card.card(game), right ? 1 : -1),
        "the card to the " + (right ? "right" : "left") + " of " + one.text(),
        Term.Nature.CARD);
  }

  private static Term effectsOn(Term.One one) {
    OneCard card = one.card();
    return new Term.Many(
        Selections.attachedTo(card),
        new NounPhrase(NounPhrase.EFFECT, "", "on " + one.text(), null));
  }

  private void requireChance(SourcePosition spot) {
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
        : new Term.Many(cards, NounPhrase.named(text + meaning));
  }
}

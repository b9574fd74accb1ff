package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Attribute;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/** Compiles calls such as {@code count(my.hand)}, and forms such as {@code top 3 of my.deck}. */
final class Functions {
  private final Expressions expressions;

  Functions(Expressions expressions) {
    this.expressions = expressions;
  }

  Term call(Syntax.Call call) {
    String name = call.function().replace("neighbors", "neighbours");
    TablePlan plan = expressions.scope().symbols().plan();
    if (!Vocabulary.names(Vocabulary.FUNCTIONS).contains(name)) {
      throw call.spot()
          .error(
              Names.unknown(
                  "function", name, Vocabulary.names(Vocabulary.FUNCTIONS, plan.format())));
    } else if (!Vocabulary.names(Vocabulary.FUNCTIONS, 1).contains(name)) {
      plan.requireFormat2(call.spot(), name + "(...)");
    }
    if (call.arguments().size() > (name.equals("best-split") ? 2 : 1)) {
      return extreme(call);
    }
    Syntax argument = call.arguments().get(0);
    return switch (name) {
      case "count", "exists", "kinds" -> {
        Term things = expressions.orNone(argument);
        if (things instanceof PlayerRef) {
          plan.requireFormat2(argument.spot(), "counting players");
        }
        yield counting(name, things, argument.spot());
      }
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
      case "left-of", "right-of" -> {
        Term of = expressions.term(argument);
        yield of instanceof PlayerRef player && plan.format() > 1
            ? new PlayerNames(expressions)
                .beside(
                    Expressions.asPlayer(player, argument.spot()), name.equals("left-of") ? 1 : -1)
            : beside(Expressions.asOne(of, argument.spot()), name.equals("right-of"));
      }
      case "holder", "player-of" -> playerOf(expressions.one(argument), name.equals("player-of"));
      case "first-empty" -> {
        Term.Many piles = expressions.many(argument);
        if (!(piles.cards() instanceof PileRef among)) {
          throw Expressions.mismatch("some piles", piles, argument.spot());
        }
        yield Term.Many.of(
            among.chosenBy(
                game ->
                    Arrays.stream(among.piles(game))
                        .filter(pile -> game.table().size(pile) == 0)
                        .findFirst()
                        .orElse(PileId.of(PileId.NOBODY, 0)),
                "an empty one of " + among.text()));
      }
      case "pile-of" -> {
        Term.One one = expressions.one(argument);
        yield Term.Many.of(
            plan.anyPile()
                .chosenBy(
                    game ->
                        CardRefs.isInGame(game, one.card().card(game))
                            ? game.table().pile(one.card().card(game))
                            : PileId.of(PileId.NOBODY, 0),
                    "the pile of " + one.text()));
      }
      default -> new SetFunctions(expressions).call(name, call.arguments());
    };
  }

  /** Who holds a card, or has played it to the table. A kind stands for its first card. */
  private static Term playerOf(Term.One one, boolean played) {
    return PlayerRef.one(
        game -> {
          int named = one.card().card(game);
          int card =
              CardRefs.isKind(named)
                  ? CardRefs.firstInGame(game, CardRefs.kind(game, named))
                  : named;
          if (!CardRefs.isInGame(game, card)) {
            return PileId.NOBODY;
          }
          int holder = PileId.holder(game.table().pile(card));
          return holder != PileId.TABLE
              ? holder
              : played ? PlayerRef.ofNumber(game.table().owner(card) + 1) : PileId.NOBODY;
        },
        "whoever " + (played ? "played " : "holds ") + one.text());
  }

  private static Term counting(String function, Term things, SourcePosition spot) {
    if (!function.equals("kinds") && (things instanceof PlayerRef || things instanceof Term.Sets)) {
      Formula count =
          things instanceof Term.Sets sets
              ? game -> sets.sets().list(game).size()
              : game -> Integer.bitCount(((PlayerRef) things).bits(game));
      String what =
          things instanceof Term.Sets sets
              ? sets.text()
              : ((PlayerRef) things)
                  .name()
                  .replaceFirst("^each (other player|player|opponent)", "$1s");
      return function.equals("count")
          ? Term.Num.of(count, "the number of " + what)
          : new Term.Truth(
              game -> count.of(game) > 0,
              ConditionText.of("there are " + what, "there are no " + what));
    }
    Term.Many many = Expressions.asMany(things, spot);
    Selection cards = many.cards();
    NounPhrase noun = many.noun();
    if (function.equals("exists")) {
      String what = cards instanceof OneCard ? "such card" : noun.bare(false);
      return new Term.Truth(
          cards::exists,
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
        cards instanceof PileRef area
            ? new PileRef.Size(area)
            : cards.equals(Selection.THE_SET) ? Selection.SET_SIZE : cards::count,
        text,
        null,
        null,
        noun,
        null,
        null);
  }

  private Term total(String function, Syntax argument) {
    Measured measured = Measured.read(argument, expressions);
    IntBinaryOperator combine =
        function.equals("sum")
            ? (a, b) -> Formula.bounded((long) a + b)
            : function.equals("min") ? Math::min : Math::max;
    String word = function.equals("sum") ? "total" : function.equals("min") ? "lowest" : "highest";
    Attribute attribute = measured.each().attribute();
    Formula total =
        measured.things() instanceof Term.Many many && attribute == null
            ? Selections.reduce(many.cards(), measured.each().formula(), combine)
            : game -> reduce(measured.numbers(game), attribute != null, combine);
    return Term.Num.of(total, "the " + word + " " + measured.what() + " of " + measured.text())
        .of(function.equals("sum") ? null : attribute);
  }

  /** With {@code skipsNone}, the cards that lack an attribute are left out. */
  private static int reduce(int[] numbers, boolean skipsNone, IntBinaryOperator combine) {
    int result = 0;
    boolean any = false;
    for (int number : numbers) {
      if (!skipsNone || number != Attribute.NONE) {
        result = any ? combine.applyAsInt(result, number) : number;
        any = true;
      }
    }
    return result;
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

  private Term effectsOn(Term.One one) {
    OneCard card = one.card();
    return new Term.Many(
        Selections.attachedTo(
            card,
            expressions
                .scope()
                .symbols()
                .plan()
                .pile(PlayerRef.several(game -> -1, ""), "markers")
                .orElseThrow()),
        new NounPhrase(NounPhrase.EFFECT, "", "on " + one.text(), null));
  }

  private void requireChance(SourcePosition spot) {
    expressions.scope().noteVaries(true);
    if (expressions.scope().seesOnlyTheTable()) {
      throw spot.error("a goal, a distance or a bonus can't use chance");
    } else if (expressions.scope().isSecret()) {
      throw spot.error(
          "a secret choice can't use chance. Name the result with \"let\" before the \"together\".");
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
        ? new Term.One(
            !word.equals("random") && many.cards() instanceof PileRef pile && !pile.isSeveral()
                ? Selections.endCard(pile, word)
                : cards::first,
            text,
            many.natureOfOne())
        : new Term.Many(cards, NounPhrase.named(text + meaning));
  }
}

package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.Attribute;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** Compiles the functions that compare cards with one another, and that find sets among them. */
final class SetFunctions {
  private final Expressions expressions;

  SetFunctions(Expressions expressions) {
    this.expressions = expressions;
  }

  Term call(String name, List<Syntax> arguments) {
    Syntax argument = arguments.get(0);
    SourcePosition spot = argument.spot();
    if (name.equals("subsets")) {
      Term.Many cards = expressions.many(argument);
      return new Term.Sets(
          new Subsets(cards.cards(), Condition.ALWAYS), "sets among " + cards.whole());
    }
    Measured measured = Measured.read(argument, expressions);
    return switch (name) {
      case "highest", "lowest" -> extreme(measured, name);
      case "same" -> same(measured);
      case "consecutive" -> consecutive(measured);
      case "different" ->
          Term.Num.of(
              game -> distinct(measured.numbers(game)),
              "the number of different "
                  + English.plural(measured.what())
                  + " among "
                  + measured.text());
      case "groups" ->
          new Term.Sets(
              game -> List.copyOf(groups(game, measured).values()),
              "groups of one " + measured.what() + " in " + measured.cards(spot).whole());
      case "runs" ->
          new Term.Sets(
              game -> runs(groups(game, measured)), "runs in " + measured.cards(spot).whole());
      default -> {
        if (arguments.size() < 2) {
          throw spot.error(
              "say which sets count, as in best-split(points of my.hand, size >= 3 and same(rank of set))");
        }
        Term.Many cards = measured.cards(spot);
        Condition test = expressions.aboutASet().truth(arguments.get(1)).condition();
        yield new Term.Sets(
            new BestSplit(cards.cards(), measured.each().formula(), test),
            "best sets in " + cards.whole());
      }
    };
  }

  /** The first card, player or set with the highest number, or the lowest. */
  private static Term extreme(Measured measured, String end) {
    int sign = end.equals("highest") ? 1 : -1;
    String with = " with the " + end + " " + measured.what();
    if (measured.things() instanceof Term.Sets sets) {
      return new Term.Many(
          game -> {
            List<int[]> all = sets.sets().list(game);
            if (!all.isEmpty()) {
              Arrays.stream(all.get(best(measured.numbersOf(game, all), sign)))
                  .forEach(game::pushCard);
            }
          },
          NounPhrase.named("the one of " + measured.text() + with));
    }
    int none = measured.things() instanceof PlayerRef ? PileId.NOBODY : ReadOnlyTable.NONE;
    Formula first =
        game -> {
          int[] members = measured.members(game);
          return members.length == 0
              ? none
              : members[best(measured.numbersOf(game, members), sign)];
        };
    return measured.things() instanceof Term.Many cards
        ? new Term.One(first::of, "the " + cards.noun().bare(false) + with, Term.Nature.CARD)
        : PlayerRef.one(first, "the player" + with);
  }

  private static int best(int[] numbers, int sign) {
    int best = 0;
    for (int at = 1; at < numbers.length; at++) {
      boolean better =
          numbers[best] == Attribute.NONE
              || (numbers[at] != Attribute.NONE && sign * numbers[at] > sign * numbers[best]);
      best = better ? at : best;
    }
    return best;
  }

  /** The cards of a set have one number. */
  private record Alike(Measured measured) implements Condition {
    @Override
    public boolean holds(StepContext game) {
      return measured.areAlike(game);
    }

    @Override
    public boolean allowsPair(StepContext game, int one, int other) {
      return !(measured.each().formula() instanceof KindTable printed && printed.isOfTheSubject())
          || printed.ofCard(game, one) == printed.ofCard(game, other);
    }
  }

  private static Term same(Measured measured) {
    Condition same = measured::areAlike;
    return new Term.Truth(
        measured.isTheSet() ? same.withParts(new Alike(measured)) : same,
        ConditionText.of(
            measured.text() + " have the same " + measured.what(),
            measured.text() + " differ in " + measured.what()));
  }

  private static Term consecutive(Measured measured) {
    Condition allDifferent =
        game -> {
          int[] numbers = measured.numbers(game);
          return distinct(numbers) == numbers.length;
        };
    Condition run =
        game -> {
          int[] numbers = measured.numbers(game);
          return distinct(numbers) == numbers.length
              && (numbers.length == 0
                  || numbers[numbers.length - 1] - numbers[0] == numbers.length - 1);
        };
    return new Term.Truth(
        measured.isTheSet() ? run.withParts(allDifferent) : run,
        ConditionText.of(measured.text() + " make a run", measured.text() + " make no run"));
  }

  /** Sorts the numbers, and counts the different ones. */
  private static int distinct(int[] numbers) {
    Arrays.sort(numbers);
    int count = 0;
    for (int at = 0; at < numbers.length; at++) {
      count += at == 0 || numbers[at] != numbers[at - 1] ? 1 : 0;
    }
    return count;
  }

  /** The cards by their numbers, from the lowest. */
  private static NavigableMap<Integer, int[]> groups(StepContext game, Measured measured) {
    int[] cards = measured.members(game);
    int[] numbers = measured.numbersOf(game, cards);
    NavigableMap<Integer, int[]> groups = new TreeMap<>();
    for (int number : numbers) {
      groups.computeIfAbsent(
          number,
          same ->
              IntStream.range(0, cards.length)
                  .filter(at -> numbers[at] == number)
                  .map(at -> cards[at])
                  .toArray());
    }
    groups.remove(Attribute.NONE);
    return groups;
  }

  /** Each run that can't be made longer, with the first card of each number. */
  private static List<int[]> runs(NavigableMap<Integer, int[]> groups) {
    return groups.keySet().stream()
        .filter(start -> !groups.containsKey(start - 1))
        .map(
            start ->
                Stream.iterate(start, groups::containsKey, number -> number + 1)
                    .map(groups::get)
                    .mapToInt(cards -> cards[0])
                    .toArray())
        .toList();
  }
}

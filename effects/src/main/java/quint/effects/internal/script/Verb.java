package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Variables;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * A sequence that players know by name, such as dealing damage. Rules text and the log speak of it
 * as a whole, and triggers can hear, change and cancel it.
 *
 * <p>While it runs, the stack holds a cell that cancelling empties, and then its arguments.
 *
 * @param number counts the pack's verbs from 1
 * @param arguments those of what it takes that are a card or a number, which triggers can read
 * @param text what it does, as an order with arguments in braces
 * @param movesTogether whether its steps only move its cards, which they then do to all at once
 * @param log the pack's own line for the log, or "no"
 */
record Verb(
    String name,
    int number,
    List<Variables.Argument> arguments,
    @Nullable Node text,
    @Nullable Node log,
    boolean movesTogether) {
  /** The argument that every verb takes: the card that does it. */
  static final String SOURCE = "source";

  private static final String AMOUNT = "amount";
  private static final List<String> MOVES = List.of("discard", "remove", "move-card", "shuffle");

  /** What an argument can be. */
  static final List<String> TYPES = List.of("card", "number", "any");

  /** Reads the types of the arguments, where "takes" gives them. */
  static Verb of(String name, int number, List<String> takes, Fields fields) {
    Optional<Node> typed = fields.get("takes").filter(Node.Mapping.class::isInstance);
    List<Variables.Argument> arguments = new ArrayList<>();
    for (String argument : takes) {
      String type =
          typed
              .flatMap(types -> types.entry(argument))
              .map(word -> word.oneOf("sort of argument", TYPES))
              .orElse(
                  argument.equals(AMOUNT)
                      ? "number"
                      : argument.equals(takes.get(0)) ? "card" : "any");
      if (argument.equals(SOURCE)) {
        throw fields.require("takes").error("every verb already takes \"source\"");
      } else if (!type.equals("any")) {
        arguments.add(new Variables.Argument(argument, arguments.size() + 1, type.equals("card")));
      }
    }
    return new Verb(
        name,
        number,
        arguments,
        fields.get("text").orElse(null),
        fields.get("log").orElse(null),
        takes.size() == 1
            && arguments.size() == 1
            && arguments.get(0).isCard()
            && onlyMoves(fields.items("do"), takes.get(0)));
  }

  /** Whether some steps are one move of the named cards, which says nothing else about them. */
  private static boolean onlyMoves(List<Node> steps, String cards) {
    if (steps.size() != 1
        || !(steps.get(0) instanceof Node.Mapping step)
        || step.pairs().size() != 1
        || !MOVES.contains(step.pairs().get(0).name())) {
      return false;
    }
    Node settings = step.pairs().get(0).value();
    List<Node> values =
        settings instanceof Node.Mapping keys
            ? keys.pairs().stream().map(Node.Entry::value).toList()
            : List.of(settings);
    return values.stream()
        .allMatch(
            value ->
                value instanceof Node.Scalar
                    && (value.name().equals(cards)
                        || Collections.disjoint(
                            List.of(value.name().split("[^\\p{L}\\p{N}-]+", -1)),
                            List.of(cards, Vocabulary.IT))));
  }

  /** Whether it is done to a card or a player, or to each of several in turn. */
  boolean isAboutACard() {
    return !arguments.isEmpty() && arguments.get(0).isCard();
  }

  /** What a trigger's text calls that card. */
  String subject() {
    return isAboutACard() ? "the " + English.spaced(arguments.get(0).name()) : Pronouns.THAT;
  }

  /**
   * Whether the use of it whose cells begin here has not been cancelled, or brought down to
   * nothing.
   */
  boolean goesAhead(StepContext game, int cell) {
    for (Variables.Argument argument : arguments) {
      if (argument.name().equals(AMOUNT)
          && !argument.isCard()
          && game.cell(cell + argument.offset()) <= 0) {
        return false;
      }
    }
    return game.cardAt(cell) != ReadOnlyTable.NONE;
  }

  /** Its text as a clause, with words for each argument. */
  String clause(Node written, UnaryOperator<String> words) {
    return English.small(
        Template.BRACES
            .matcher(written.text().strip().replaceFirst("\\.$", ""))
            .replaceAll(
                found -> Matcher.quoteReplacement(words.apply(Names.normal(found.group(1))))));
  }

  /** Some steps of a trigger on it, which say "prevent the attack" and "the attacking card". */
  String named(String steps) {
    return name.contains("-")
        ? steps
        : steps
            .replace(
                Triggers.PREVENT,
                name.matches("damage|attack|hit|strike|blow|charge|raid")
                    ? "prevent the " + name
                    : Triggers.PREVENT)
            .replace(Pronouns.SOURCE, "the " + name.replaceFirst("e$", "") + "ing card");
  }

  /** Such as "deal damage to this card", for a trigger on it. */
  String doneTo(String card) {
    if (text == null) {
      return English.words(English.spaced(name), isAboutACard() ? card : "");
    }
    return clause(
            text,
            argument ->
                arguments.stream()
                    .filter(one -> one.name().equals(argument))
                    .findFirst()
                    .map(one -> !one.isCard() ? "" : one.offset() == 1 ? card : "something")
                    .orElse("something"))
        .replaceAll(" +", " ")
        .replaceFirst("( to| on| from)? something\\b", "")
        .replaceFirst(" (for|by)? ?$", "");
  }
}

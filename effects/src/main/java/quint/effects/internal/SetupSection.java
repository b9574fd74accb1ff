package quint.effects.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.GameOption;
import quint.effects.GameSetup;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.PlayerId;
import quint.engine.Refusal;

/** A pack's players, teams and options, with their values in one game. */
final class SetupSection {
  private static final List<String> YES_OR_NO = List.of("yes", "no");

  private final TablePlan.Seats seats;
  private final List<GameOption> options = new ArrayList<>();
  private final Map<String, Term> values = new LinkedHashMap<>();
  private final Map<String, String> spelt = new HashMap<>();

  /** Throws a {@link Refusal} if the set-up does not fit the pack. */
  SetupSection(Fields pack, GameSetup wanted, Problems problems) {
    List<Integer> range = pack.read("players", SetupSection::counts, List.of(2));
    int teams = pack.read("teams", node -> teams(node, range), 0);
    List<Integer> counts =
        range.stream().filter(count -> teams == 0 || count % teams == 0).toList();
    int players = wanted.players() == 0 ? counts.get(0) : wanted.players();
    for (Node.Entry entry : pack.entries("options")) {
      problems.attempt(() -> options.add(option(entry, problems)));
    }
    if (!counts.contains(players)) {
      throw new Refusal("this game is for " + describe(counts) + ", not " + players);
    }
    seats = new TablePlan.Seats(players, counts, teams == 0 ? players : teams);
    options.forEach(option -> set(option, typed(option.usual())));
    wanted.options().forEach(this::set);
  }

  TablePlan.Seats seats() {
    return seats;
  }

  List<GameOption> options() {
    return options;
  }

  /** Each option as scripts read it. */
  Map<String, Term> values() {
    return values;
  }

  /** The set-up with nothing left out. */
  GameSetup settled(List<Deck> decks) {
    return new GameSetup(seats.players(), spelt, decks);
  }

  /** One number, or the fewest and the most: in a list, or as in "2-5" and "2 to 5". */
  static List<Node> ends(Node node, String example) {
    List<Node> ends =
        node instanceof Node.Scalar scalar && scalar.name().matches("[0-9]+-(to-)?[0-9]+")
            ? Stream.of(scalar.name().split("-(to-)?"))
                .map(end -> (Node) new Node.Scalar(end, false, node.spot()))
                .toList()
            : node.items();
    if (ends.isEmpty() || ends.size() > 2) {
      throw node.error("a number is needed here, or the fewest and the most, as in " + example);
    }
    return ends;
  }

  private static List<Integer> counts(Node node) {
    List<Node> ends = ends(node, "[2, 5]");
    int fewest = ends.get(0).integer(1, PlayerId.MOST);
    return IntStream.rangeClosed(fewest, ends.get(ends.size() - 1).integer(fewest, PlayerId.MOST))
        .boxed()
        .toList();
  }

  private static int teams(Node node, List<Integer> counts) {
    int teams = node.integer(1, PlayerId.MOST);
    if (counts.stream().noneMatch(count -> count % teams == 0)) {
      throw node.error(describe(counts) + " can't make " + teams + " equal teams");
    }
    return teams;
  }

  private static String describe(List<Integer> counts) {
    int last = counts.get(counts.size() - 1);
    String fewer =
        counts.size() > 2 && last - counts.get(0) == counts.size() - 1
            ? counts.get(0) + " to "
            : counts.stream()
                .limit(counts.size() - 1L)
                .map(count -> count + " or ")
                .collect(Collectors.joining());
    return fewer + last + (last == 1 ? " player" : " players");
  }

  private static GameOption option(Node.Entry entry, Problems problems) {
    String name = Vocabulary.newName(entry.key());
    Fields option = Setting.readShort(entry.value(), TableFormat.OPTION, problems);
    Node usual = option.require("default");
    String about = option.read("about", node -> node.text().strip(), "");
    List<String> choices =
        option.has("choices")
            ? option.items("choices").stream().map(Vocabulary::newName).toList()
            : List.of("yes", "no", "true", "false").contains(usual.name()) ? YES_OR_NO : List.of();
    CardKind.Range range =
        option.read(
            "values",
            CardDefinition::range,
            new CardKind.Range(-CardDefinition.MAX_VALUE, CardDefinition.MAX_VALUE));
    String spelling =
        spelling(new GameOption(name, about, "", choices, range.min(), range.max()), usual);
    return new GameOption(name, about, spelling, choices, range.min(), range.max());
  }

  private static String spelling(GameOption option, Node value) {
    if (option.choices().isEmpty()) {
      return String.valueOf(value.integer(option.min(), option.max()));
    }
    return option.choices().equals(YES_OR_NO)
        ? YES_OR_NO.get(value.truth() ? 0 : 1)
        : value.oneOf("choice", option.choices());
  }

  private void set(String name, String value) {
    List<String> names = options.stream().map(GameOption::name).toList();
    int index = names.indexOf(Names.normal(name));
    if (index < 0) {
      throw new Refusal(
          names.isEmpty()
              ? "this game has no options, so " + Names.quote(name) + " can't be set"
              : Names.unknown("option", name, names));
    }
    try {
      set(options.get(index), typed(value));
    } catch (BadInput unfit) {
      throw new Refusal(
          "for the option " + names.get(index) + ", " + unfit.problems().get(0).message());
    }
  }

  private void set(GameOption option, Node value) {
    String spelling = spelling(option, value);
    String text = "the option \"" + English.spaced(option.name()) + '"';
    spelt.put(option.name(), spelling);
    if (option.choices().isEmpty()) {
      values.put(option.name(), Term.Num.of(Integer.parseInt(spelling)));
    } else if (option.choices().equals(YES_OR_NO)) {
      boolean on = spelling.equals("yes");
      values.put(
          option.name(),
          new Term.Truth(game -> on, ConditionText.of(text + " is on", text + " is off")));
    } else {
      int number = option.choices().indexOf(spelling) + 1;
      values.put(
          option.name(),
          Term.Num.of(game -> number, text)
              .of(CardSetsSection.numbered(option.name(), option.choices())));
    }
  }

  private static Node typed(String value) {
    return new Node.Scalar(value, true, new SourcePosition("", 0, 0, ""));
  }
}

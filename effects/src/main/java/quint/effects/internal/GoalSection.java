package quint.effects.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.script.Scoring;
import quint.effects.internal.script.ScriptReader;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.GoalRows;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * A pack's goal.
 *
 * @param reached whether the player called "my" has reached it; null if it is only a score
 */
record GoalSection(
    @Nullable Condition reached, @Nullable GoalRows rows, @Nullable Formula distance, String text) {
  /** For a pack whose steps say who wins. */
  static final GoalSection NONE = new GoalSection(null, null, null, "");

  /** Stands in for a goal that has a problem. */
  static final GoalSection UNREAD = new GoalSection(game -> false, null, null, "");

  private static final int MAX_ROWS = 1_000;
  private static final int MAX_ROW = 100;
  private static final int MAX_COST = 1_000;

  static GoalSection read(
      Node node, CardKind.Range values, SymbolTable symbols, ScriptReader scripts) {
    Problems problems = scripts.problems();
    Fields goal = Setting.read(node, PackFormat.GOAL, problems);
    Setting.requireFormat(goal, PackFormat.GOAL, symbols.plan().format(), problems);
    Scoring.read(goal, symbols).ifPresent(scripts::offerScoring);
    if (goal.has("when") && goal.has("board-is")) {
      throw node.error("a goal has either \"board-is\" or \"when\"");
    }
    Expressions expressions = new Expressions(Scope.open(symbols, Scope.Kind.MEASURE, null));

    Formula distance =
        goal.get("distance")
            .filter(Node.Scalar.class::isInstance)
            .map(written -> expressions.number(written).formula())
            .orElse(null);
    if (symbols.plan().format() > 1 && !goal.has("when") && !goal.has("board-is")) {
      return new GoalSection(null, null, distance, goal.read("text", Node::text, ""));
    }
    Node what = goal.get("when").orElseGet(() -> goal.require("board-is"));
    if (what instanceof Node.Scalar) {
      Term.Truth truth = expressions.truth(what);
      if (distance == null && goal.has("distance")) {
        throw goal.require("distance")
            .error(
                "the \"distance\" of a goal that is a condition is an expression, such as their.life. It may be left out.");
      }
      return new GoalSection(
          truth.condition(),
          null,
          distance,
          goal.read(
              "text", Node::text, Clauses.toMe("you win if " + truth.words().sentence() + ".")));
    }
    List<List<Integer>> rows =
        what instanceof Node.Mapping
            ? runs(Setting.read(what, PackFormat.RUN, problems).require("run-of"), values)
            : rows(what, values);
    Fields costs =
        Setting.read(
            goal.get("distance")
                .filter(written -> distance == null)
                .orElse(Node.Mapping.empty(node.spot())),
            PackFormat.COSTS,
            problems);
    Function<Node, Integer> cost = written -> written.integer(1, MAX_COST);
    GoalRows goalRows =
        new GoalRows(
            rows,
            costs.read("insert", cost, 2),
            costs.read("delete", cost, 2),
            costs.read("off-by-one", cost, 1),
            costs.read("replace", cost, 3));
    return new GoalSection(
        what instanceof Node.Mapping ? rising(rows.get(0).size(), values) : matching(rows),
        goalRows,
        distance,
        goal.read("text", Node::text, text(rows, what instanceof Node.Mapping)));
  }

  /** Without a distance or rows of its own, a better score is nearer to winning. */
  Program.Goal measure(@Nullable Scoring scoring) {
    if (scoring == null) {
      return new Program.Goal(rows, distance, null, null, false, hasDistance());
    }
    Formula score = scoring.score();
    return new Program.Goal(
        rows,
        hasDistance() ? distance : scoring.lowestWins() ? score : game -> -score.of(game),
        score,
        scoring.counter(),
        scoring.lowestWins(),
        hasDistance());
  }

  boolean hasDistance() {
    return distance != null || rows != null;
  }

  /** How to win, in a sentence. */
  String text(@Nullable Scoring scoring) {
    if (!text.isEmpty() || scoring == null) {
      return text.strip();
    }
    String best = scoring.lowestWins() ? "lowest" : "highest";
    return Clauses.toMe(
        switch (scoring.text()) {
          case "score" -> "the " + best + " score wins.";
          case "team's score" -> "the team with the " + best + " score wins.";
          default -> "your score is your " + scoring.text() + ", and the " + best + " wins.";
        });
  }

  private static List<List<Integer>> runs(Node length, CardKind.Range values) {
    int span = values.max() - values.min() + 1;
    int size = length.integer(1, Math.min(MAX_ROW, span));
    if (span - size >= MAX_ROWS) {
      throw length.error("there are more than 1,000 such runs. Narrow the pack's \"values\".");
    }
    return IntStream.rangeClosed(values.min(), values.max() - size + 1)
        .mapToObj(first -> IntStream.range(first, first + size).boxed().toList())
        .toList();
  }

  private static List<List<Integer>> rows(Node list, CardKind.Range values) {
    List<Node> rows =
        list.items().stream().allMatch(Node.Scalar.class::isInstance)
            ? List.of(list)
            : list.items();
    if (rows.size() > MAX_ROWS
        || rows.stream().anyMatch(row -> row.items().isEmpty() || row.items().size() > MAX_ROW)) {
      throw list.error("a goal has up to 1,000 rows, each of 1 to " + MAX_ROW + " values");
    }
    return rows.stream()
        .map(
            row ->
                row.items().stream()
                    .map(value -> value.integer(values.min(), values.max()))
                    .toList())
        .toList();
  }

  private static Condition rising(int length, CardKind.Range values) {
    return game -> {
      ReadOnlyTable table = game.table();
      int board = PileId.of(game.me(), PileId.BOARD);
      if (table.size(board) != length) {
        return false;
      }
      int first = game.value(table.card(board, 0));
      for (int slot = 1; slot < length; slot++) {
        if (game.value(table.card(board, slot)) != first + slot) {
          return false;
        }
      }
      return values.contains(first) && values.contains(first + length - 1);
    };
  }

  /** Only the rows as long as the board are compared, and most boards are as long as none. */
  private static Condition matching(List<List<Integer>> rows) {
    int[][][] byLength = new int[MAX_ROW + 1][][];
    Arrays.setAll(
        byLength,
        length ->
            rows.stream()
                .filter(row -> row.size() == length)
                .map(row -> row.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new));
    return game -> {
      int board = PileId.of(game.me(), PileId.BOARD);
      int size = game.table().size(board);
      if (size > MAX_ROW || byLength[size].length == 0) {
        return false;
      }
      int first = game.value(game.table().card(board, 0));
      for (int[] row : byLength[size]) {
        if (row[0] == first && matches(game, board, row)) {
          return true;
        }
      }
      return false;
    };
  }

  private static boolean matches(StepContext game, int board, int[] row) {
    for (int slot = 1; slot < row.length; slot++) {
      if (game.value(game.table().card(board, slot)) != row[slot]) {
        return false;
      }
    }
    return true;
  }

  private static String text(List<List<Integer>> rows, boolean runs) {
    if (runs) {
      return "You win with exactly "
          + English.number(rows.get(0).size())
          + " cards on your board whose values rise by one from left to right.";
    }
    return "You win if the values on your board are "
        + rows.stream()
            .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining(" ")))
            .collect(Collectors.joining(", or "))
        + ".";
  }
}

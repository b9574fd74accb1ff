package quint.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.Program;

/** A compiled game. It is immutable, and any number of games and threads may share it. */
public final class Rules {
  private final Components components;
  private final Program program;
  private final Table unpacked;

  Rules(Components components, Program program) {
    this.components = components;
    this.program = program;
    this.unpacked = components.unpacked();
  }

  /**
   * The revision of the language's rules that these run: 1 as in Quint 1.0, or 2 with its triggers,
   * loops and durations corrected. A pack that no correction touches always runs 1.
   */
  public int revision() {
    return program.revision().number();
  }

  /** The same pack's rules under another revision, or the nearest that there is for it. */
  public Rules underRevision(int revision) {
    Program revised = program.underRevision(revision);
    return revised.revision().number() == revision() ? this : new Rules(components, revised);
  }

  /** The kinds of card and the collections. */
  public Components components() {
    return components;
  }

  /** The game is a draw when this many turns have ended. */
  public int turnLimit() {
    return program.turnLimit();
  }

  /** The rows that win, unless the goal is a condition. */
  public Optional<GoalRows> goalRows() {
    return Optional.ofNullable(program.code().goal().rows());
  }

  /** The values that count on a board, left to right, with the bonuses of lasting effects. */
  public int[] boardValues(Table table, Player player) {
    return values(table, Pile.of(PlayerId.of(player), Zone.BOARD));
  }

  /** The values of a pile's cards, markers aside, with the bonuses of lasting effects. */
  public int[] values(Table table, Pile pile) {
    Interpreter interpreter = new Interpreter(program, table.state(), 0);
    int id = components.catalog().idOf(pile);
    int[] values = new int[table.state().size(id)];
    Arrays.setAll(values, slot -> interpreter.value(table.state().card(id, slot)));
    return values;
  }

  /**
   * By id and in the pack's order, every {@link CardNumber} of the card at a place, with its
   * bonuses. In a hand too, since a bonus can change a cost.
   */
  public Map<String, Integer> numbers(Table table, Place place) {
    List<Integer> numbers =
        new Interpreter(program, table.state(), 0).numbers(table.state().cardAt(place));
    Map<String, Integer> byId = new LinkedHashMap<>();
    components.cardNumbers().forEach(number -> byId.put(number.id(), numbers.get(byId.size())));
    return Collections.unmodifiableMap(byId);
  }

  /** A player's distance from the goal, if the pack gives it as an expression, not edit costs. */
  public OptionalInt scriptedDistance(Table table, PlayerId player) {
    Formula distance = program.code().goal().distance();
    return distance == null
        ? OptionalInt.empty()
        : OptionalInt.of(evaluate(distance, table, player));
  }

  /** The same, for one of two players. */
  public OptionalInt scriptedDistance(Table table, Player player) {
    return scriptedDistance(table, PlayerId.of(player));
  }

  private int evaluate(Formula formula, Table table, PlayerId player) {
    return new Interpreter(program, table.state(), 0).evaluateAs(player.ordinal(), formula);
  }

  Table unpacked() {
    return unpacked;
  }

  Program program() {
    return program;
  }
}

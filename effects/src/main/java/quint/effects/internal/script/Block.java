package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.engine.Origin;
import quint.engine.internal.program.Step;

/** A list of checked steps, of which the first few may be a cost. */
public final class Block implements CheckedStep.Link {
  /** Starts the clause of a "require", which becomes the condition of all the later clauses. */
  public static final String PREMISE = "{premise}";

  /** Starts a clause that goes in one sentence with the clause before it. */
  public static final String ALSO = "{also}";

  /**
   * A step, with its {@link Scope#needs} and {@link Scope#reads}. If it {@code looksAhead}, its
   * choice offers only what the next steps can go on with.
   */
  record Line(
      CheckedStep step,
      int needs,
      int reads,
      Origin origin,
      boolean checksGoal,
      boolean looksAhead) {}

  private final List<Line> lines;
  private final List<String> clauses = new ArrayList<>();
  private final boolean startsCompound;
  private String premise = "";

  /** How many of the lines are a cost, and what those say. */
  private final int costs;

  private final List<String> payments = new ArrayList<>();
  private final List<String> conditions = new ArrayList<>();

  Block(List<Line> lines, int costs) {
    this.lines = List.copyOf(lines);
    this.costs = costs;
    int effects = -1;
    boolean compound = true;
    for (int at = lines.size() - 1; at >= 0; at--) {
      effects = at == costs - 1 ? clauses.size() : effects;
      CheckedStep step = lines.get(at).step();
      boolean folded = step.mention() != null && step.mention().settle(clauses, !compound);
      if (at < costs && step.clause().startsWith(PREMISE)) {
        conditions.add(0, step.clause().substring(PREMISE.length()));
      } else if (step.clause().startsWith(PREMISE)) {
        String condition = "if " + step.clause().substring(PREMISE.length()) + ", ";
        premise = at == 0 ? condition : "";
        String rest = condition + Clauses.inTurn(clauses);
        clauses.clear();
        clauses.add(rest);
        compound = true;
      } else if (!folded && !step.clause().isEmpty()) {
        boolean joined =
            !clauses.isEmpty() && clauses.get(0).startsWith(ALSO) && step.mention() == null;
        clauses.add(
            0,
            step.clause() + (joined ? ", and " + clauses.remove(0).substring(ALSO.length()) : ""));
        compound = step.compound();
      }
    }
    startsCompound = compound;
    clauses.replaceAll(clause -> clause.replace(ALSO, ""));
    List<String> paid = clauses.subList(0, effects < 0 ? 0 : clauses.size() - effects);
    for (String clause : paid) {
      int last = payments.size() - 1;
      if (last >= 0
          && payments.get(last).startsWith("choose ")
          && clause.matches("\\p{L}+ (it|them)")) {
        payments.set(
            last,
            payments.get(last).replaceFirst("choose", clause.substring(0, clause.indexOf(' '))));
      } else {
        payments.add(clause);
      }
    }
    paid.clear();
  }

  /** What the cost has a player do, a clause each. */
  List<String> payments() {
    return payments;
  }

  /** What the cost requires, a clause each. */
  List<String> conditions() {
    return conditions;
  }

  /** Whether the cost can be paid. */
  Condition payable() {
    return possible(lines.subList(0, costs), Condition.ALWAYS, 0);
  }

  /** The choices of one card that the cost makes. */
  List<CheckedStep.CardOffer> targets() {
    return lines.subList(0, costs).stream()
        .filter(line -> line.origin().step().equals("choose-card") && !isPaidWith(line))
        .map(line -> line.step().split())
        .filter(Objects::nonNull)
        .map(Split::offer)
        .toList();
  }

  /**
   * Whether a later part of the cost uses what a line has chosen, which is then a payment and no
   * target.
   */
  private boolean isPaidWith(Line choice) {
    Split split = choice.step().split();
    return split != null
        && lines.subList(0, costs).stream()
            .anyMatch(
                line ->
                    (line.needs() & split.offer().bit()) != 0
                        && !line.origin().step().matches("choose-.*|require|let|pay"));
  }

  /** Links the cost alone, with where to go on if it turns out that it can't be paid. */
  Step cost(Step next, Step unpaid, Linker linker) {
    Step step = next;
    for (int at = costs - 1; at >= 0; at--) {
      step = linker.link(lines.get(at), following(at, costs), step, unpaid);
    }
    return step;
  }

  /**
   * What the steps after any cost do, a clause each. A choice is folded into the one step that uses
   * it.
   */
  public List<String> clauses() {
    return clauses;
  }

  /** The same as part of one sentence. */
  public String clause() {
    return Clauses.inTurn(clauses);
  }

  /** The same as an offer: "you may" follows any condition that the steps start with. */
  public String offer() {
    return premise + English.ME + " may " + Clauses.afterMay(order());
  }

  /** The same as something that another player must agree to. */
  public String offerTo(String who) {
    String condition = premise.isEmpty() ? "if " : premise.replaceFirst(", $", " and ");
    return condition + who + " agrees, " + order();
  }

  /** The same without any condition that the steps start with, to ask once that holds. */
  public String order() {
    return clause().substring(premise.length());
  }

  public boolean isCompound() {
    return startsCompound || clauses.size() > 1;
  }

  /** Whether every one of the choices that the steps open with has something to choose. */
  public Condition possible() {
    return possibleBefore(Condition.ALWAYS, 0);
  }

  /**
   * The same, as a {@link CheckedStep.Opening}. What comes after these steps can be tested in
   * advance only if they do nothing but choose.
   */
  public Condition possibleBefore(Condition after, int afterReads) {
    return possible(lines, after, afterReads);
  }

  private static Condition possible(List<Line> lines, Condition after, int afterReads) {
    int opening = 0;
    while (opening < lines.size() && lines.get(opening).step().opening() != null) {
      opening++;
    }
    Condition rest = opening == lines.size() ? after : Condition.ALWAYS;
    int restReads = opening == lines.size() ? afterReads : 0;
    for (int at = Math.min(Math.max(opening, 1), lines.size()) - 1; at >= 0; at--) {
      Line line = lines.get(at);
      CheckedStep.Opening test = line.step().opening();
      rest = test == null ? rest : test.then(rest, restReads);
      int needs = line.needs();
      if (needs != 0) {
        rest = ((Condition) game -> !game.isMissing(needs)).and(rest);
      }
      restReads |= line.reads();
    }
    return rest;
  }

  /** The steps, cut at the choice of a card that they open with. */
  public record Split(
      Condition required,
      CheckedStep.CardOffer offer,
      CheckedStep.Opening restPossible,
      CheckedStep.Link rest) {}

  /** Empty unless the first step that is no "require" chooses one card. */
  public Optional<Split> openingCard() {
    int at = (int) lines.stream().takeWhile(line -> line.origin().step().equals("require")).count();
    Split inner = at < lines.size() ? lines.get(at).step().split() : null;
    if (inner == null) {
      return Optional.empty();
    }
    int needs = lines.get(at).needs();
    Condition required = possible(lines.subList(0, at), game -> !game.isMissing(needs), 0);
    List<Line> later = lines.subList(at + 1, lines.size());
    return Optional.of(
        new Split(
            required.and(inner.required()),
            inner.offer(),
            (rest, restReads) ->
                inner
                    .restPossible()
                    .then(
                        possible(later, rest, restReads),
                        later.stream().mapToInt(Line::reads).reduce(restReads, (a, b) -> a | b)),
            (next, linker) ->
                inner.rest().before(link(at + 1, lines.size(), next, linker), linker)));
  }

  @Override
  public Step before(Step next, Linker linker) {
    return link(costs, lines.size(), next, linker);
  }

  /** Links the steps as a turn, with the verdict after the last one that checks the goal. */
  public Step asTurn(Step next, Linker linker) {
    int judged = lines.size();
    while (judged > 0 && !lines.get(judged - 1).checksGoal()) {
      judged--;
    }
    judged = judged == 0 ? lines.size() : judged;
    Step rest = link(judged, lines.size(), next, linker);
    return link(0, judged, linker.verdict(rest), linker);
  }

  private Step link(int from, int to, Step next, Linker linker) {
    Step step = next;
    for (int at = to - 1; at >= from; at--) {
      step = linker.link(lines.get(at), following(at, to), step, next);
    }
    return step;
  }

  /** Whether the steps after a line, up to another, could be done with what that line chooses. */
  private Condition following(int at, int to) {
    return lines.get(at).looksAhead() && lines.get(at).origin().step().startsWith("choose-")
        ? possible(lines.subList(at + 1, to), Condition.ALWAYS, 0)
        : Condition.ALWAYS;
  }
}

package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.judgement.ActiveFeatures;
import quint.ai.internal.judgement.Features;
import quint.ai.internal.judgement.Judgement;
import quint.ai.internal.reasons.Factor;
import quint.ai.internal.reasons.ImaginedDeals;
import quint.ai.internal.reasons.Phrasing;
import quint.ai.internal.reasons.Topic;
import quint.ai.internal.reasons.TopicWords;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.internal.Interpreter;

/**
 * Finds which differences between two tables count with an evaluator. A learned judgement is no sum
 * of its features, so a topic's effect is the mean of changing it first and of changing it last.
 */
final class FactorFinder {
  private static final int DEALS = 12;
  private static final int MOST = 5;

  /** In percentage points. */
  private static final double LEAST_EFFECT = 0.1;

  private final ImaginedDeals deals;
  private final PlayerId player;
  private final Phrasing words;
  private final Evaluator evaluator;
  private final MoveGenerator generator;
  private final Map<Integer, Topic> topics = new HashMap<>();

  FactorFinder(ImaginedDeals deals, Evaluator evaluator, Phrasing words) {
    this.deals = deals;
    this.player = deals.view().viewer();
    this.words = words;
    this.evaluator = evaluator;
    this.generator = new MoveGenerator(evaluator);
  }

  /** A topic's effect in one deal. */
  private record Found(String subject, String difference, double effect, boolean isADistance) {}

  /**
   * What tells the end of a line from that of another, the weightiest first. Deals in which either
   * ends the game don't count.
   *
   * @param other null for the table before the move
   */
  List<Factor> between(TurnLine line, @Nullable TurnLine other) {
    List<Found> found = new ArrayList<>();
    int counted = 0;
    for (int deal = 0; deal < DEALS; deal++) {
      Game dealt = deals.get(deal);
      Game now = generator.end(dealt, line);
      Game instead = other == null ? dealt : generator.end(dealt, other);
      if (now.result() == null
          && instead.result() == null
          && INTERNALS.interpreter(now).deals() == INTERNALS.interpreter(instead).deals()) {
        TopicWords wording = new TopicWords(words, player, side(now), side(instead));
        found.addAll(
            evaluator instanceof LearnedEvaluator learned
                ? byTopic(learned, now, instead, wording)
                : byDistance(now, instead, wording));
        counted++;
      }
    }
    long all = counted;
    Set<String> certain =
        found.stream()
            .filter(each -> !each.difference().equals(each.subject()))
            .collect(Collectors.groupingBy(Found::difference, Collectors.counting()))
            .entrySet()
            .stream()
            .filter(times -> times.getValue() == all)
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    Map<String, Double> effects = new LinkedHashMap<>();
    for (Found each : found) {
      effects.merge(
          certain.contains(each.difference()) ? each.difference() : each.subject(),
          each.effect() / counted,
          Double::sum);
    }
    Set<String> visible =
        found.stream()
            .filter(each -> !each.isADistance())
            .map(Found::difference)
            .filter(certain::contains)
            .collect(Collectors.toSet());
    boolean isLearned = evaluator instanceof LearnedEvaluator;
    return effects.entrySet().stream()
        .map(
            each ->
                new Factor(
                    each.getKey(), each.getValue(), isLearned, visible.contains(each.getKey())))
        .filter(factor -> Math.abs(factor.effect()) >= (isLearned ? LEAST_EFFECT : 0.5))
        .sorted(Comparator.comparingDouble(factor -> -Math.abs(factor.effect())))
        .limit(MOST)
        .toList();
  }

  private TopicWords.Side side(Game game) {
    Interpreter run = INTERNALS.interpreter(game);
    int seat = player.ordinal();
    double lead =
        evaluator instanceof LearnedEvaluator learned
            ? learned.inPoints(learned.lead(run, seat)).orElse(0)
            : 0;
    boolean isNegated =
        evaluator.players() == 1 && INTERNALS.program(game.rules()).code().goal().lowestWins();
    return new TopicWords.Side(
        game.table().seenBy(player),
        evaluator.ownSide(run, seat),
        evaluator.nearestOpponent(run, seat),
        isNegated ? -lead : lead);
  }

  private List<Found> byDistance(Game now, Game instead, TopicWords wording) {
    int own = wording.instead().distance() - wording.now().distance();
    int rival =
        evaluator.score(now, player.ordinal()) - evaluator.score(instead, player.ordinal()) - own;
    return Stream.of(
            wording
                .ownDistance()
                .map(text -> new Found("its own distance from the goal", text, own, true)),
            wording
                .rivalDistance()
                .map(text -> new Found("the nearest rival's distance", text, rival, true)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** A position's features by topic, and the two numbers that are judged beside them. */
  private record Reading(Map<Topic, List<Integer>> features, float hint, int lead) {
    List<Integer> of(Topic topic) {
      return features.getOrDefault(topic, List.of());
    }
  }

  private List<Found> byTopic(
      LearnedEvaluator learned, Game now, Game instead, TopicWords wording) {
    Reading after = read(learned, now);
    Reading before = read(learned, instead);
    Topic score = new Topic(Topic.Kind.SCORE, null, "");
    Topic hinted =
        INTERNALS.program(now.rules()).code().goal().hasDistance()
            ? new Topic(Topic.Kind.DISTANCE, null, "")
            : score;
    Set<Topic> all = new LinkedHashSet<>(List.of(hinted, score));
    all.addAll(after.features().keySet());
    all.addAll(before.features().keySet());
    ToDoubleFunction<Predicate<Topic>> worth =
        isChanged -> {
          Function<Topic, Reading> source =
              topic -> topic.kind() == Topic.Kind.TURN || isChanged.test(topic) ? after : before;
          int[] ids =
              all.stream()
                  .flatMap(topic -> source.apply(topic).of(topic).stream())
                  .mapToInt(id -> id)
                  .toArray();
          Judgement.Verdict verdict =
              learned.judgement().judge(ActiveFeatures.of(ids, source.apply(hinted).hint()));
          return 100
              * learned.worth(
                  new Prospect(
                      verdict.chance(),
                      source.apply(score).lead()
                          + verdict.gain() * learned.judgement().learned().units().score()));
        };
    double whole = worth.applyAsDouble(any -> true) - worth.applyAsDouble(any -> false);
    return all.stream()
        .filter(topic -> topic.kind() != Topic.Kind.TURN)
        .filter(
            topic ->
                topic.equals(hinted)
                    || topic.equals(score)
                    || !after.of(topic).equals(before.of(topic)))
        .map(
            topic ->
                new Found(
                    wording.subject(topic),
                    wording.difference(topic),
                    (whole
                            + worth.applyAsDouble(topic::equals)
                            - worth.applyAsDouble(Predicate.not(topic::equals)))
                        / 2,
                    topic.kind() == Topic.Kind.DISTANCE))
        .toList();
  }

  private Reading read(LearnedEvaluator learned, Game game) {
    Interpreter run = INTERNALS.interpreter(game);
    int lead = learned.lead(run, player.ordinal());
    ActiveFeatures active = learned.features(run, player.ordinal(), lead);
    Features names = learned.judgement().features();
    return new Reading(
        Arrays.stream(active.toArray())
            .sorted()
            .boxed()
            .collect(
                Collectors.groupingBy(
                    feature ->
                        topics.computeIfAbsent(
                            feature, id -> Topic.of(names.name(id), player, learned.players())),
                    LinkedHashMap::new,
                    Collectors.toList())),
        active.hint(),
        lead);
  }
}

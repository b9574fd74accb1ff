package quint.ai.internal.reasons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.engine.Answer;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/**
 * What is done next after a move: by another player, or by the mover if nobody comes in between.
 *
 * @param move the commonest of the moves that begin with one card or option
 * @param chance of all those moves
 * @param varies whether there are several
 * @param deal the number of an imagined deal in which it is made
 */
public record Reply(PlayerId player, String move, double chance, boolean varies, int deal) {
  private static final int MOST = 3;

  /**
   * One player's answers, from one event of a deal's up to another. A card in a hand is known by
   * its id alone.
   */
  private record Stretch(
      int deal, int from, int to, PlayerId player, Object opening, List<Object> answers) {}

  /** The likeliest few, in that order. */
  public static List<Reply> likeliest(
      List<Sequel> sequels, ImaginedDeals deals, Narrator narrator) {
    List<Stretch> all =
        IntStream.range(0, sequels.size())
            .boxed()
            .flatMap(deal -> find(deal, sequels.get(deal), deals.view().viewer()).stream())
            .toList();
    List<Reply> replies = new ArrayList<>();
    for (List<Stretch> alike :
        largestFirst(all, each -> List.of(each.player(), each.opening())).limit(MOST).toList()) {
      List<Stretch> commonest = largestFirst(alike, Stretch::answers).findFirst().orElseThrow();
      Stretch one = commonest.get(0);
      List<Event> events = sequels.get(one.deal()).events();
      Table before = deals.get(one.deal()).table().after(events.subList(0, one.from()));
      replies.add(
          new Reply(
              one.player(),
              narrator.summarize(before, events.subList(one.from(), one.to())),
              (double) alike.size() / sequels.size(),
              commonest.size() < alike.size(),
              one.deal()));
    }
    return replies;
  }

  /** Such as "Ann: Play Ace left of King, or the like (35%)". */
  public String text(Narrator names) {
    return names.name(player)
        + ": "
        + move
        + (varies ? ", or the like" : "")
        + " ("
        + Phrasing.percent(chance)
        + ")";
  }

  /**
   * The groups of items that have one key. Those of a size stay in the order of their first items.
   */
  static <T> Stream<List<T>> largestFirst(List<T> items, Function<T, Object> key) {
    return items.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .sorted(Comparator.comparingInt(group -> -group.size()));
  }

  private static Optional<Stretch> find(int deal, Sequel sequel, PlayerId mover) {
    List<Event> events = sequel.events();
    IntStream others =
        IntStream.range(0, sequel.replied())
            .filter(at -> events.get(at) instanceof Event.Choose choice && choice.by() != mover);
    return IntStream.concat(others, IntStream.range(sequel.moved(), events.size()))
        .filter(at -> Sequel.isOpenChoice(events.get(at)))
        .boxed()
        .findFirst()
        .map(from -> stretch(deal, events, from, sequel.table().components()));
  }

  private static Stretch stretch(int deal, List<Event> events, int from, Components box) {
    Event.Choose first = (Event.Choose) events.get(from);
    List<Object> answers = new ArrayList<>();
    int to = from;
    for (; to < events.size() && !(events.get(to) instanceof Event.EndTurn); to++) {
      if (events.get(to) instanceof Event.Choose choice && choice.manner() != Event.Manner.SHOWN) {
        if (choice.by() != first.by()) {
          break;
        }
        answers.add(
            choice.answer() instanceof Answer.Pick pick
                    && box.rule(pick.place().pile()).like() == Zone.HAND
                ? pick.card()
                : choice.answer());
      }
    }
    // A card on the table may be picked first only to make way for one from the hand.
    Object opening =
        answers.get(0) instanceof Answer.Pick pick
                && box.rule(pick.place().pile()).like() == Zone.BOARD
            ? answers.stream().filter(String.class::isInstance).findFirst().orElse(pick)
            : answers.get(0);
    return new Stretch(deal, from, to, first.by(), opening, answers);
  }
}

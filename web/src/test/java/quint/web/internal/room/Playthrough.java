package quint.web.internal.room;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;

/**
 * A game from a starting table, with all that one onlooker has seen after each answer.
 *
 * @param onlookers one player, or all of them for a spectator, who sees only what they all do
 * @param seen the events of the deal, and then those of each answer
 */
record Playthrough(
    Transcript start,
    List<PlayerId> onlookers,
    List<PlayerId> choosers,
    List<Integer> answers,
    List<List<Event>> seen,
    Table end) {
  /** Gives up to so many random answers. */
  static Playthrough random(Transcript start, List<PlayerId> onlookers, int length, Random dice) {
    return play(
            start,
            onlookers,
            length,
            (step, game) -> IntStream.of(dice.nextInt(game.answerCount())),
            (step, events) -> true)
        .orElseThrow();
  }

  /**
   * A game that looks the same, with another seed if it can have one, and as many hidden cards
   * exchanged and secret answers changed as so many tries find.
   */
  Playthrough twin(int tries, Random dice) {
    Playthrough twin =
        alike(startWithAnotherSeed(dice.nextLong(Long.MAX_VALUE)), answers).orElse(this);
    for (int attempt = 0; attempt < tries; attempt++) {
      List<Integer> liked = new ArrayList<>(twin.answers);
      boolean swaps = attempt % 4 != 0;
      if (!swaps) {
        liked.set(dice.nextInt(liked.size()), dice.nextInt(8));
      }
      twin = alike(swaps ? twin.startWithASwap(dice) : twin.start, liked).orElse(twin);
    }
    return twin;
  }

  /** A game from another start that looks like this one, with these answers where they fit. */
  private Optional<Playthrough> alike(Transcript from, List<Integer> liked) {
    return play(
            from,
            onlookers,
            answers.size(),
            (step, game) ->
                IntStream.concat(
                        IntStream.of(liked.get(step)), IntStream.range(0, game.answerCount()))
                    .filter(answer -> answer < game.answerCount()),
            (step, events) -> events.equals(seen.get(step)))
        .filter(found -> found.choosers.equals(choosers));
  }

  /** The start, with its cards so ordered that another seed shuffles them into the same deal. */
  private Transcript startWithAnotherSeed(long seed) {
    Transcript other = Transcript.from(start.rules(), start.start(), seed);
    return rearranged(
        seed,
        (pile, cards) -> {
          List<Card> before = List.copyOf(cards);
          List<Integer> wanted = shuffled(start, pile);
          List<Integer> given = shuffled(other, pile);
          IntStream.range(0, cards.size())
              .forEach(at -> cards.set(given.get(at), before.get(wanted.get(at))));
        });
  }

  /** The first places of a pile's cards, in the order that the deal shuffles them into. */
  private static List<Integer> shuffled(Transcript start, Pile pile) {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, start.start().cards(pile).size()).boxed().toList());
    for (Event event : start.settled().events()) {
      if (event instanceof Event.MoveCard move
          && move.reason() == Event.Reason.SHUFFLE
          && move.from().pile().equals(pile)
          && move.to().pile().equals(pile)) {
        order.add(move.to().index(), order.remove(move.from().index()));
      }
    }
    return order;
  }

  private Transcript rearranged(long seed, BiConsumer<Pile, List<Card>> change) {
    Table table = start.start();
    Table.Builder built =
        Table.builder(table.components()).turn(table.turn()).active(table.activePlayer());
    for (Pile pile : table.components().piles()) {
      List<Card> cards = new ArrayList<>(table.cards(pile));
      change.accept(pile, cards);
      built.addAll(pile, cards);
    }
    return Transcript.from(start.rules(), built.build(), seed);
  }

  /**
   * The start, with two cards of a pile exchanged before anything is shuffled. Both are of kinds
   * that end up hidden.
   */
  private Transcript startWithASwap(Random dice) {
    Table table = start.start();
    List<Pile> piles =
        table.components().piles().stream()
            .filter(
                pile ->
                    table.cards(pile).stream().filter(card -> !card.kind().isMarker()).count() > 1)
            .toList();
    Pile mixed = piles.get(dice.nextInt(piles.size()));
    Table seenAtEnd = onlookers.stream().reduce(end, Table::seenBy, (one, other) -> other);
    Set<String> hidden =
        table.components().piles().stream()
            .flatMap(pile -> IntStream.range(0, end.cards(pile).size()).mapToObj(pile::at))
            .filter(place -> seenAtEnd.card(place).isHidden())
            .map(place -> end.card(place).id())
            .collect(Collectors.toSet());
    return rearranged(
        start.seed(),
        (pile, cards) -> {
          int[] likely =
              IntStream.range(0, cards.size())
                  .filter(at -> hidden.contains(cards.get(at).id()))
                  .toArray();
          if (pile.equals(mixed) && likely.length > 1) {
            Collections.swap(
                cards, likely[dice.nextInt(likely.length)], likely[dice.nextInt(likely.length)]);
          }
        });
  }

  /**
   * At each step, gives the first of the offered answers whose events, as they are seen, are
   * wanted.
   */
  private static Optional<Playthrough> play(
      Transcript start,
      List<PlayerId> onlookers,
      int length,
      BiFunction<Integer, Game, IntStream> offered,
      BiPredicate<Integer, List<Event>> wanted) {
    Transcript dealt = start.settled();
    List<List<Event>> seen =
        new ArrayList<>(List.of(seenOf(start.start(), dealt.events(), onlookers)));
    List<PlayerId> choosers = new ArrayList<>();
    List<Integer> answers = new ArrayList<>();
    Game game = dealt.game();
    boolean alike = wanted.test(0, seen.get(0));
    for (int step = 0; alike && step < length && game.isWaiting(); step++) {
      alike = false;
      for (int answer : offered.apply(step, game).toArray()) {
        List<Event> events = new ArrayList<>();
        Game next = game.copy();
        next.recordTo(events::add);
        next.answer(answer);
        List<Event> shown = seenOf(game.table(), events, onlookers);
        if (wanted.test(step + 1, shown)) {
          choosers.add(game.askedPlayer());
          answers.add(answer);
          seen.add(shown);
          game = next;
          alike = true;
          break;
        }
      }
    }
    return alike
        ? Optional.of(new Playthrough(start, onlookers, choosers, answers, seen, game.table()))
        : Optional.empty();
  }

  private static List<Event> seenOf(Table before, List<Event> events, List<PlayerId> onlookers) {
    List<Event> seen = new ArrayList<>();
    Table table = before;
    for (Event event : events) {
      Event hidden = event;
      for (PlayerId onlooker : onlookers) {
        hidden = table.redact(hidden, onlooker);
      }
      seen.add(hidden);
      table = table.after(event);
    }
    return seen;
  }
}

package quint.cli.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import quint.ai.Computer;
import quint.ai.Level;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/**
 * One turn played twice: from a table, and from a twin with another seed in which the cards that a
 * seat can't see have changed places. The twin is laid out card by card, not by {@link View#deal},
 * so that a leak in the view can't hide behind the same mistake.
 */
final class HiddenCardTwins {
  private static final List<Level> LEVELS =
      List.of(Level.RANDOM, Level.EASY, Level.CLASSIC, Level.HARD);

  private final PlayerId seat;
  private final Dice dice;
  private final Branch one;
  private final Branch other;

  HiddenCardTwins(Rules rules, Table start, PlayerId seat, long seed) {
    this.seat = seat;
    this.dice = new Dice(seed);
    Computer computer =
        new Computer(LEVELS.get((int) (seed % LEVELS.size())), seed, Computer.MIN_EFFORT);
    this.one = new Branch(rules, laidOut(start, false), dice.next(), computer);
    this.other = new Branch(rules, laidOut(start, true), dice.next(), computer);
  }

  /** Checks each step until the seat is shown a difference, and returns how many that was. */
  int playWhileTheyLookAlike() {
    int steps = 0;
    while (lookAlike()) {
      View view = one.game.view(seat);
      View twin = other.game.view(seat);
      assertThat(twin).isEqualTo(view);
      assertThat(other.story()).isEqualTo(one.story());
      int answer = dice.below(Math.min(one.game.answerCount(), other.game.answerCount()));
      // A choice that the seat can't see may differ too.
      int otherAnswer = steps % 2 == 0 ? answer : dice.below(other.game.answerCount());
      if (one.game.askedPlayer() == seat) {
        assertThat(twin.prompt()).isEqualTo(view.prompt());
        answer = one.player.choose(view);
        otherAnswer = other.player.choose(twin);
        assertThat(otherAnswer).isEqualTo(answer);
      }
      one.game.answer(answer);
      other.game.answer(otherAnswer);
      steps++;
    }
    return steps;
  }

  /** Who is asked is public, so a card that reacts from a hand gives itself away by asking. */
  private boolean lookAlike() {
    return one.game.isWaiting()
        && other.game.isWaiting()
        && one.game.askedPlayer() == other.game.askedPlayer()
        && one.seen().equals(other.seen())
        && one.supplyOnOffer().equals(other.supplyOnOffer());
  }

  static List<Place> hiddenPlaces(Table seen) {
    return seen.components().piles().stream()
        .flatMap(pile -> IntStream.range(0, seen.cards(pile).size()).mapToObj(pile::at))
        .filter(place -> seen.card(place).isHidden())
        .toList();
  }

  /**
   * With {@code mixed}, the hidden cards change places. Either way the table is left with no past.
   */
  private Table laidOut(Table table, boolean mixed) {
    Table.Builder twin =
        Table.builder(table.components()).turn(table.turn()).active(table.activePlayer());
    List<Place> unseen =
        hiddenPlaces(table.seenBy(seat)).stream()
            .filter(
                place -> !table.card(place).isChanged() && table.card(place).numbers().isEmpty())
            .toList();
    List<Place> sources = new ArrayList<>(unseen);
    if (mixed) {
      dice.shuffle(sources);
    }
    for (Pile pile : table.components().piles()) {
      List<Card> cards = table.cards(pile);
      for (int index = 0; index < cards.size(); index++) {
        Card card = cards.get(index);
        int moved = unseen.indexOf(pile.at(index));
        Card face = moved < 0 ? card : table.card(sources.get(moved));
        twin.add(
            pile,
            new Card(
                face.kind(),
                face.value(),
                card.knownTo(),
                card.host(),
                card.faceDown(),
                card.owner(),
                face.numbers(),
                card.remembered()));
      }
    }
    return twin.build();
  }

  private final class Branch {
    final Table start;
    final List<Event> events = new ArrayList<>();
    final Game game;
    final Strategy player;

    Branch(Rules rules, Table start, long seed, Computer computer) {
      this.start = start;
      this.game = Game.from(rules, start, seed, Horizon.TURN_END, events::add);
      this.player = computer.strategy();
    }

    List<Event> seen() {
      List<Event> seen = new ArrayList<>();
      Table table = start;
      for (Event event : events) {
        seen.add(table.redact(event, seat));
        table = table.after(event);
      }
      return seen;
    }

    /**
     * Cards of the supply that chance offers to the seat are shown by the prompt, not by an event.
     */
    List<Answer> supplyOnOffer() {
      return game.askedPlayer() == seat
          ? game.prompt().answers().stream().filter(Answer.Supply.class::isInstance).toList()
          : List.of();
    }

    List<Sentence> story() {
      return new Narrator().viewedBy(seat).tell(start, events);
    }
  }
}

package quint.puzzles.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Recorder;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.program.Program;
import quint.saves.internal.position.PositionText;

/**
 * A game in which only the solver takes turns. It runs on the pack's own rules.
 *
 * @param answers those already given in the turn that begins at {@code start}
 */
record SoloGame(Rules rules, Table start, long seed, List<Integer> answers) {

  /** Goes on from a transcript's end. A turn of the opponent's is finished only if it has begun. */
  static SoloGame after(Transcript transcript) {
    Transcript turn = PositionText.lastTurn(transcript);
    List<Integer> answers =
        turn.events().isEmpty()
            ? List.of()
            : turn.decisions().stream().map(Transcript.Decision::answer).toList();
    Table start = turn.start();
    if (answers.isEmpty() && start.activePlayer() != Puzzle.SOLVER) {
      start = mapCards(start, start.turn(), Puzzle.SOLVER, (place, card) -> card);
    }
    return new SoloGame(turn.rules(), start, turn.seed(), answers);
  }

  /** A copy of a table in which each card is replaced by what a function makes of it. */
  static Table mapCards(
      Table table, int turn, PlayerId active, BiFunction<Place, Card, Card> each) {
    Table.Builder builder = Table.builder(table.components()).turn(turn).active(active);
    for (Pile pile : table.components().piles()) {
      List<Card> cards = table.cards(pile);
      for (int at = 0; at < cards.size(); at++) {
        builder.add(pile, each.apply(pile.at(at), cards.get(at)));
      }
    }
    return builder.build();
  }

  /** The number of the turn that is the solver's nth from here. */
  int turn(int nth) {
    return start.turn() + nth - (start.activePlayer() == Puzzle.SOLVER ? 1 : 0);
  }

  /** The same game with the cards at some places shown to the solver. */
  SoloGame showing(Predicate<Place> isShown) {
    BiFunction<Place, Card, Card> show =
        (place, card) ->
            isShown.test(place)
                ? new Card(
                    card.kind(),
                    card.value(),
                    new PlayerSet(card.knownTo().bits() | PlayerSet.of(Puzzle.SOLVER).bits()),
                    card.host(),
                    false,
                    null)
                : card;
    return new SoloGame(
        rules, mapCards(start, start.turn(), start.activePlayer(), show), seed, answers);
  }

  /** For a search: the game at its present prompt, which stops when this turn ends. */
  Game game(@Nullable Recorder recorder) {
    Rules alone = solo(rules, rules.turnLimit());
    Game game = INTERNALS.imagine(alone, start, seed, Horizon.TURN_END, recorder);
    answers.forEach(game::answer);
    return game;
  }

  /** For play: the game after some more answers. It is drawn when the solver's turns run out. */
  Transcript transcript(int turns, List<Integer> more) {
    Rules alone = solo(rules, Math.min(turn(turns), rules.turnLimit()));
    List<Event> events = new ArrayList<>();
    Game game = Game.from(alone, start, seed, Horizon.GAME_END, events::add);
    answers.forEach(game::answer);
    more.forEach(game::answer);
    return Transcript.from(alone, start, seed).followedBy(events);
  }

  /** These rules with every further turn given to the solver, up to another limit. */
  private static Rules solo(Rules rules, int turnLimit) {
    Program usual = INTERNALS.program(rules);
    return INTERNALS.rules(
        rules.components(), new Program(usual.code(), turnLimit, usual.revision(), Puzzle.SOLVER));
  }
}

package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import quint.ai.Pairing;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.studio.internal.balance.Measure.Kind;

/** Goes through one finished game, and counts all that the figures need. */
final class GameAnalyzer {
  private static final int IDLE_TURNS_WORTH_SHOWING = 3;

  private final Pairing pairing;
  private final Transcript transcript;
  private final Map<Measure, GameCounts.Share> shares = new HashMap<>();
  private final Set<Measure> exampleFor = new HashSet<>();
  private final List<Integer> answers = new ArrayList<>();
  private final RepetitionDetector loops = new RepetitionDetector();
  private final Set<String> appeared = new HashSet<>();
  private final List<Side> sides = List.of(new Side(), new Side());

  /** One player's cards, by id. */
  private static final class Side {
    final List<String> hand = new ArrayList<>();
    final Map<String, Integer> plays = new HashMap<>();
    final Map<String, Integer> turnsHeld = new HashMap<>();
    final Set<String> heldThisTurn = new HashSet<>();
    final Set<String> playedThisTurn = new HashSet<>();
  }

  GameAnalyzer(Pairing pairing, Transcript transcript) {
    this.pairing = pairing;
    this.transcript = transcript;
  }

  GameCounts read() {
    Table table = transcript.start();
    for (PlayerId player : PlayerId.first(2)) {
      table.cards(Pile.of(player, Zone.HAND)).forEach(card -> side(player).hand.add(card.id()));
      for (Zone zone : Zone.values()) {
        table.cards(Pile.of(player, zone)).forEach(card -> appeared.add(card.id()));
      }
    }
    // Events don't say what else was on offer, so the game is asked again as they are read.
    Game game = Game.deal(transcript.rules(), transcript.seed());
    List<Event> events = transcript.events();
    int turnStart = 0;
    for (int at = 0; at < events.size(); at++) {
      Event event = events.get(at);
      if (event instanceof Event.MoveCard move) {
        moved(move);
      } else if (event instanceof Event.Choose choice && choice.manner() == Event.Manner.ASKED) {
        answered(game, choice);
      } else if (event instanceof Event.EndTurn) {
        table = table.after(events.subList(turnStart, at + 1));
        turnStart = at + 1;
        sides.forEach(this::endTurn);
        loops.turnStarts(table);
      } else if (event instanceof Event.EndGame end) {
        sides.forEach(this::endTurn);
        ended(end, table.turn());
      }
    }
    return new GameCounts(new ExampleGame(pairing, answers), table.turn(), shares, exampleFor);
  }

  private void moved(Event.MoveCard move) {
    Place from = move.from();
    Place to = move.to();
    if (from == null) {
      appeared.add(move.card());
    } else if (move.reason() == Event.Reason.PLAY) {
      Side side = side(from.holder());
      side.plays.merge(move.card(), 1, Integer::sum);
      loops.played(move.card());
      if (from.zone() == Zone.HAND) {
        side.heldThisTurn.addAll(side.hand);
        side.playedThisTurn.add(move.card());
      }
    }
    if (from != null && from.zone() == Zone.HAND) {
      side(from.holder()).hand.remove(from.index());
    }
    if (to != null && to.zone() == Zone.HAND) {
      side(to.holder()).hand.add(to.index(), move.card());
    }
  }

  private void answered(Game game, Event.Choose choice) {
    Prompt prompt = game.prompt();
    if (choice.by() == game.activePlayer() && game.turn() > 0) {
      side(choice.by()).heldThisTurn.addAll(side(choice.by()).hand);
    }
    for (Answer offered : prompt.answers()) {
      boolean taken = offered.equals(choice.answer());
      if (offered instanceof Answer.Supply supply) {
        count(Measure.of(Kind.TAKEN_WHEN_OFFERED, supply.card()), taken);
        exampleFor.add(Measure.of(Kind.TAKEN_WHEN_OFFERED, supply.card()));
      } else if (offered instanceof Answer.Option option && !option.equals(Answer.Option.DONE)) {
        count(
            new Measure(Kind.OPTION_TAKEN, Objects.toString(prompt.source(), ""), option.label()),
            taken);
      }
    }
    loops.asked(game.decision());
    int answer = prompt.answers().indexOf(choice.answer());
    if (answers.size() < ExampleGame.MOST_ANSWERS) {
      answers.add(answer);
    }
    game.answer(answer);
  }

  private void endTurn(Side side) {
    for (String card : side.heldThisTurn) {
      count(Measure.of(Kind.PLAYED_WHEN_HELD, card), side.playedThisTurn.contains(card));
      side.turnsHeld.merge(card, 1, Integer::sum);
    }
    side.heldThisTurn.clear();
    side.playedThisTurn.clear();
  }

  private void ended(Event.EndGame end, int turns) {
    Result winner = end.result();
    count(Measure.of(Kind.A_WINS), winner.isWonBy(PlayerId.of(pairing.a())));
    count(Measure.of(Kind.B_WINS), winner.isWonBy(PlayerId.of(pairing.a().opponent())));
    count(Measure.of(Kind.DRAWS), winner.isDraw());
    shares.put(Measure.of(Kind.TURNS), new GameCounts.Share(turns, 1));
    countAndKeep(Measure.of(Kind.TURN_LIMIT), end.ending() == Event.Ending.TURN_LIMIT);
    countAndKeep(Measure.of(Kind.LOOPS), loops.found());
    loops.cards().forEach(card -> count(Measure.of(Kind.IN_LOOP, card), true));
    appeared.forEach(card -> count(Measure.of(Kind.APPEARS, card), true));
    sides.forEach(this::noteIdleCards);
    if (!winner.isDraw()) {
      count(Measure.of(Kind.FIRST_PLAYER_WINS), Result.isWin(winner, PlayerId.PLAYER1));
      PlayerId won = Result.isWin(winner, PlayerId.PLAYER1) ? PlayerId.PLAYER1 : PlayerId.PLAYER2;
      countPlays(side(won), side(won.opponent()), true);
      countPlays(side(won.opponent()), side(won), false);
    }
  }

  private void countPlays(Side side, Side other, boolean won) {
    side.plays.forEach(
        (card, times) -> {
          count(Measure.of(Kind.WINS_WHEN_PLAYED, card), won);
          if (times > other.plays.getOrDefault(card, 0)) {
            countAndKeep(Measure.of(Kind.WINS_WHEN_PLAYED_MORE, card), won);
          }
        });
  }

  private void noteIdleCards(Side side) {
    side.turnsHeld.forEach(
        (card, turns) -> {
          if (turns >= IDLE_TURNS_WORTH_SHOWING && !side.plays.containsKey(card)) {
            exampleFor.add(Measure.of(Kind.PLAYED_WHEN_HELD, card));
          }
        });
  }

  private void countAndKeep(Measure measure, boolean happened) {
    count(measure, happened);
    if (happened) {
      exampleFor.add(measure);
    }
  }

  private void count(Measure measure, boolean happened) {
    shares.merge(measure, new GameCounts.Share(happened ? 1 : 0, 1), GameCounts.Share::plus);
  }

  private Side side(PlayerId player) {
    return sides.get(player.ordinal());
  }
}

package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import quint.ai.Pairing;
import quint.effects.Deck;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Prompt;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.internal.Internals;
import quint.studio.internal.balance.Measure.Kind;

/** Goes through one finished game, and counts all that the figures need. */
final class GameAnalyzer {
  private static final int IDLE_TURNS_WORTH_SHOWING = 3;

  private final Pairing pairing;
  private final Transcript transcript;
  private final boolean namesQuestions;
  private final List<Deck> decks;
  private final Map<Measure, GameCounts.Share> shares = new HashMap<>();
  private final Set<Measure> exampleFor = new HashSet<>();
  private final List<Integer> answers = new ArrayList<>();
  private final RepetitionDetector loops = new RepetitionDetector();
  private final Set<String> appeared = new HashSet<>();
  private final List<PlayerCards> seats;
  private final List<PlayerSet> sides;

  /** One player's cards, by id. */
  private static final class PlayerCards {
    final List<String> hand = new ArrayList<>();
    final Map<String, Integer> plays = new HashMap<>();
    final Map<String, Integer> turnsHeld = new HashMap<>();
    final Set<String> heldThisTurn = new HashSet<>();
    final Set<String> playedThisTurn = new HashSet<>();
  }

  /**
   * With {@code namesQuestions}, each yes or no is counted under the question that it answers.
   *
   * @param decks by seat, or none
   */
  GameAnalyzer(Pairing pairing, Transcript transcript, List<Deck> decks, boolean namesQuestions) {
    this.decks = decks;
    this.namesQuestions = namesQuestions;
    this.pairing = pairing;
    this.transcript = transcript;
    Components box = transcript.rules().components();
    this.seats = box.players().stream().map(player -> new PlayerCards()).toList();
    this.sides = Sides.of(box);
  }

  GameCounts read() {
    Table table = transcript.start();
    for (Pile pile : table.components().piles()) {
      List<String> ids = table.cards(pile).stream().map(Card::id).toList();
      appeared.addAll(ids);
      holderOfHand(pile).ifPresent(seat -> seat.hand.addAll(ids));
    }
    // Events don't say what else was on offer, so the game is asked again as they are read.
    Game game = Game.deal(transcript.rules(), transcript.seed());
    List<Event> events = transcript.events();
    int turnStart = 0;
    for (int at = 0; at < events.size(); at++) {
      Event event = events.get(at);
      if (event instanceof Event.MoveCard move) {
        moved(move, table.activePlayer());
      } else if (event instanceof Event.Choose choice && choice.manner() == Event.Manner.ASKED) {
        answered(game, choice);
      } else if (event instanceof Event.EndTurn) {
        table = table.after(events.subList(turnStart, at + 1));
        turnStart = at + 1;
        seats.forEach(this::endTurn);
        loops.turnStarts(table);
      } else if (event instanceof Event.EndGame end) {
        seats.forEach(this::endTurn);
        ended(end, table.turn());
      }
    }
    return new GameCounts(new ExampleGame(pairing, answers), table.turn(), shares, exampleFor);
  }

  /** A card that is played from one of the table's piles counts as the active player's. */
  private void moved(Event.MoveCard move, PlayerId active) {
    Place from = move.from();
    Place to = move.to();
    if (from == null) {
      appeared.add(move.card());
    } else if (move.reason() == Event.Reason.PLAY) {
      PlayerCards seat = seat(Objects.requireNonNullElse(from.holder(), active));
      seat.plays.merge(move.card(), 1, Integer::sum);
      loops.played(move.card());
      if (holderOfHand(from.pile()).isPresent()) {
        // A response tells nothing of the other cards in the hand, which could not be played then.
        boolean responds =
            from.holder() != active && transcript.rules().components().hasResponses();
        seat.heldThisTurn.addAll(responds ? List.of(move.card()) : seat.hand);
        seat.playedThisTurn.add(move.card());
      }
    }
    if (from != null) {
      holderOfHand(from.pile()).ifPresent(seat -> seat.hand.remove(from.index()));
    }
    if (to != null) {
      holderOfHand(to.pile()).ifPresent(seat -> seat.hand.add(to.index(), move.card()));
    }
  }

  /** Empty unless the pile is a player's hand. */
  private Optional<PlayerCards> holderOfHand(Pile pile) {
    return Optional.ofNullable(pile.is(Zone.HAND) ? pile.holder() : null).map(this::seat);
  }

  private void answered(Game game, Event.Choose choice) {
    Prompt prompt = game.prompt();
    if (choice.by() == game.activePlayer() && game.turn() > 0) {
      seat(choice.by()).heldThisTurn.addAll(seat(choice.by()).hand);
    }
    for (Answer offered : prompt.answers()) {
      boolean taken = offered.equals(choice.answer());
      if (offered instanceof Answer.Supply supply) {
        count(Measure.of(Kind.TAKEN_WHEN_OFFERED, supply.card()), taken);
        exampleFor.add(Measure.of(Kind.TAKEN_WHEN_OFFERED, supply.card()));
      } else if (offered instanceof Answer.Option option && !option.equals(Answer.Option.DONE)) {
        count(
            new Measure(
                Kind.OPTION_TAKEN, Objects.toString(prompt.source(), ""), label(prompt, option)),
            taken);
      }
    }
    loops.asked(game.decision());
    int answer = Internals.INTERNALS.interpreter(game).indexOf(choice.answer());
    if (answers.size() < ExampleGame.MOST_ANSWERS) {
      answers.add(answer);
    }
    game.answer(answer);
  }

  private String label(Prompt prompt, Answer.Option option) {
    boolean yesOrNo = option.equals(Answer.Option.YES) || option.equals(Answer.Option.NO);
    return namesQuestions && yesOrNo ? prompt.question() + " " + option.label() : option.label();
  }

  private void endTurn(PlayerCards seat) {
    for (String card : seat.heldThisTurn) {
      count(Measure.of(Kind.PLAYED_WHEN_HELD, card), seat.playedThisTurn.contains(card));
      seat.turnsHeld.merge(card, 1, Integer::sum);
    }
    seat.heldThisTurn.clear();
    seat.playedThisTurn.clear();
  }

  private void ended(Event.EndGame end, int turns) {
    Result result = end.result();
    countEntrants(result);
    shares.put(Measure.of(Kind.TURNS), new GameCounts.Share(turns, 1));
    countAndKeep(Measure.of(Kind.TURN_LIMIT), end.ending() == Event.Ending.TURN_LIMIT);
    countAndKeep(Measure.of(Kind.LOOPS), loops.found());
    loops.cards().forEach(card -> count(Measure.of(Kind.IN_LOOP, card), true));
    appeared.forEach(card -> count(Measure.of(Kind.APPEARS, card), true));
    seats.forEach(this::noteIdleCards);
    for (PlayerSet team : sides) {
      countSide(team, result);
    }
  }

  private void countEntrants(Result result) {
    boolean decided = !result.winners().isEmpty();
    count(Measure.of(Kind.A_WINS), result.isWonBy(pairing.seatOf(0)));
    count(Measure.of(Kind.B_WINS), decided && !result.isWonBy(pairing.seatOf(0)));
    count(Measure.of(Kind.DRAWS), !decided);
    if (decided) {
      count(Measure.of(Kind.FIRST_PLAYER_WINS), result.isWonBy(PlayerId.PLAYER1));
    }
    for (int entrant = 0; entrant < seats.size(); entrant++) {
      PlayerId player = pairing.seatOf(entrant);
      count(Measure.numbered(Kind.ENTRANT_WINS, entrant), result.isWonBy(player));
      addScore(Measure.numbered(Kind.ENTRANT_SCORE, entrant), result, player);
    }
  }

  private void countSide(PlayerSet team, Result result) {
    PlayerId first = team.players().get(0);
    team.players()
        .forEach(
            player -> addScore(Measure.numbered(Kind.SEAT_SCORE, first.ordinal()), result, player));
    boolean won = team.players().stream().anyMatch(result::isWonBy);
    if (sides.size() == 1) {
      decksOf(team).forEach(deck -> countAndKeep(Measure.ofDeck(deck), won));
    }
    if (result.isDraw() || sides.size() == 1) {
      return;
    }
    count(Measure.numbered(Kind.SEAT_WINS, first.ordinal()), won);
    countDecks(team, result, won);
    Set<String> played = new HashSet<>();
    team.players().forEach(player -> played.addAll(seat(player).plays.keySet()));
    for (String card : played) {
      count(Measure.of(Kind.WINS_WHEN_PLAYED, card), won);
      if (!decks.isEmpty()
          && transcript.rules().components().kind(card).orElseThrow().supply() == 0) {
        // Whoever has a card plays it more than whoever hasn't, which tells nothing.
        if (won) {
          exampleFor.add(Measure.of(Kind.WINS_WHEN_PLAYED, card));
        }
        continue;
      }
      int times = plays(team, card);
      if (sides.stream().allMatch(other -> other.equals(team) || plays(other, card) < times)) {
        countAndKeep(Measure.of(Kind.WINS_WHEN_PLAYED_MORE, card), won);
      }
    }
  }

  private void countDecks(PlayerSet team, Result result, boolean won) {
    for (Deck deck : decksOf(team)) {
      countAndKeep(Measure.ofDeck(deck), won);
      sides.stream()
          .filter(other -> other.players().stream().anyMatch(result::isWonBy) != won)
          .flatMap(other -> decksOf(other).stream())
          .filter(other -> !other.equals(deck))
          .forEach(other -> count(Measure.ofMatchup(deck, other), won));
    }
    decksOf(team).stream()
        .flatMap(deck -> deck.cards().keySet().stream())
        .distinct()
        .forEach(card -> count(Measure.of(Kind.WINS_WHEN_IN_DECK, card), won));
  }

  private List<Deck> decksOf(PlayerSet team) {
    return decks.isEmpty()
        ? List.of()
        : team.players().stream().map(player -> decks.get(player.ordinal())).distinct().toList();
  }

  private int plays(PlayerSet team, String card) {
    return team.players().stream()
        .mapToInt(player -> seat(player).plays.getOrDefault(card, 0))
        .sum();
  }

  private void addScore(Measure measure, Result result, PlayerId player) {
    if (!result.scores().isEmpty()) {
      shares.merge(
          measure,
          new GameCounts.Share(result.scores().get(player.ordinal()), 1),
          GameCounts.Share::plus);
    }
  }

  private void noteIdleCards(PlayerCards seat) {
    seat.turnsHeld.forEach(
        (card, turns) -> {
          if (turns >= IDLE_TURNS_WORTH_SHOWING && !seat.plays.containsKey(card)) {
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

  private PlayerCards seat(PlayerId player) {
    return seats.get(player.ordinal());
  }
}
